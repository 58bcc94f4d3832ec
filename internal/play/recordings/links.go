package recordings

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// LinkLife is the least that a link lasts. It is the same for an hour on end, so that equal answers stay equal and a
// browser's cache is of use.
const LinkLife = time.Hour

// Audience is whom a link was given to. It travels in the link, so that a block or a withdrawn leave ends that too.
type Audience struct {
	Match    uuid.UUID
	Reader   uuid.UUID // zero for someone who is not signed in
	Outsider bool
}

// grant is what a link's token says, before its signature.
type grant struct {
	Audience
	Expires int64
}

const signatureBytes = 16

// Links returns those of some recordings that are still kept, each with the path at which an audience can play it.
func (s *Service) Links(
	ctx context.Context, ids []uuid.UUID, audience Audience,
) (map[uuid.UUID]domain.RecordingView, error) {
	files, err := s.kept(ctx, `id = ANY($1)`, ids)
	expires := s.config.Now().Truncate(LinkLife).Add(2 * LinkLife)
	said, _ := binary.Append(nil, binary.BigEndian, grant{audience, expires.Unix()}) // its size is fixed
	links := make(map[uuid.UUID]domain.RecordingView, len(files))
	for _, f := range files {
		token := base64.RawURLEncoding.EncodeToString(append(f.sign(said), said...))
		path := "/v1/recordings/" + f.ID.String() + "?token=" + token
		links[f.ID] = domain.RecordingView{Kind: f.Kind, Seconds: f.Seconds, URL: path}
	}
	return links, err
}

// Follow checks a link. Whether its audience may still hear the recording is for the caller to ask.
func (s *Service) Follow(ctx context.Context, id uuid.UUID, token string) (File, Audience, error) {
	var g grant
	data, err := base64.RawURLEncoding.Strict().DecodeString(token)
	if err != nil || len(data) != signatureBytes+binary.Size(g) {
		return File{}, Audience{}, domain.Missing("recording")
	}
	files, err := s.kept(ctx, `id = $1`, id)
	if err != nil {
		return File{}, Audience{}, err
	}
	signature, said := data[:signatureBytes], data[signatureBytes:]
	if len(files) == 0 || !hmac.Equal(signature, files[0].sign(said)) {
		return File{}, Audience{}, domain.Missing("recording")
	}
	_, _ = binary.Decode(said, binary.BigEndian, &g) // its length was checked
	if s.config.Now().Unix() >= g.Expires {
		return File{}, Audience{}, domain.Tell(domain.Text("This link has expired. Open the match again."),
			domain.Forbidden.Refuse("link_expired", "the link has expired; read the match again for a new one"))
	}
	return files[0], g.Audience, nil
}

func (f File) sign(said []byte) []byte {
	mac := hmac.New(sha256.New, f.secret)
	mac.Write(said)
	return mac.Sum(nil)[:signatureBytes]
}
