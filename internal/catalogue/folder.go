package catalogue

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Folder is a folder of PO files, with the name to give it in errors.
type Folder struct {
	Name  string
	Files fs.FS
	// ofProgram lets a template stand alone, since a game needs only English.
	ofProgram bool
}

// ProgramFolder returns the folder that a studio's program brings.
func ProgramFolder(files fs.FS) Folder {
	return Folder{Name: "Config.Locales", Files: files, ofProgram: true}
}

// Catalogues reads each of the folder's PO files.
func (f Folder) Catalogues() (catalogues []*Catalogue, err error) {
	files, err := f.read(".po")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		c, err := Parse(file.name, file.text)
		if err != nil {
			return nil, err
		}
		catalogues = append(catalogues, c)
	}
	if len(catalogues) > 0 {
		return catalogues, nil
	}
	if f.ofProgram {
		if texts, err := f.Texts(); err != nil || len(texts) > 0 {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%s holds no catalogue; put files such as de.po right in it", f.Name)
}

// Texts returns those of the folder's templates.
func (f Folder) Texts() (texts []Entry, err error) {
	files, err := f.read(".pot")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		entries, err := ReadEntries(file.text)
		if err != nil {
			return nil, fmt.Errorf("%s:%w", file.name, err)
		}
		for _, entry := range entries {
			if entry.Key() != "" {
				texts = append(texts, entry)
			}
		}
	}
	return texts, nil
}

type textFile struct{ name, text string }

func (f Folder) read(extension string) (files []textFile, err error) {
	listed, err := fs.ReadDir(f.Files, ".")
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w", f.Name, cause.Err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	if len(listed) == 1 && listed[0].IsDir() { // as `//go:embed locales` leaves them
		inner, _ := fs.Sub(f.Files, listed[0].Name()) // a listed name is valid
		return Folder{Name: path.Join(f.Name, listed[0].Name()), Files: inner}.read(extension)
	}
	for _, file := range listed {
		hidden := strings.HasPrefix(file.Name(), ".") // as the ._de.po that macOS leaves on a copy
		if hidden || !strings.EqualFold(path.Ext(file.Name()), extension) {
			continue
		}
		text, err := fs.ReadFile(f.Files, file.Name())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		files = append(files, textFile{path.Join(f.Name, file.Name()), string(text)})
	}
	return files, nil
}
