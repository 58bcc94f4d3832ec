-- +goose Up

-- A name without its case and accents, whatever the database's locale. It is in indexes, so it never changes.
CREATE FUNCTION folded(name text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN translate(
    lower(CASE WHEN getdatabaseencoding() = 'UTF8'
        THEN regexp_replace(normalize(name, NFKD), '[\u0300-\u036f]', '', 'g') ELSE name END COLLATE "C"),
    'ØøŁłĐđıÆŒςАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
    'oollddiæœσабвгдежзиклмнопрстуфхцчшщъыьэюяієαβγδεζηθικλμνξοπρστυφχψω');

-- While these are built, sign-ups and new reports wait, and moves go on.
-- The first keeps deleted players: without them it would look tiny until an ANALYZE, and be read whole to find an id.
CREATE INDEX players_by_name ON players ((folded(display_name) COLLATE "C"), id);
CREATE INDEX players_by_last_name ON players ((folded(split_part(display_name, ' ', -1)) COLLATE "C"), id)
    WHERE deleted_at IS NULL AND strpos(display_name, ' ') > 0;
CREATE INDEX players_by_end_of_ban ON players (banned_until) WHERE banned_until IS NOT NULL AND deleted_at IS NULL;
CREATE INDEX reports_open ON reports (id) WHERE status = 'open';
