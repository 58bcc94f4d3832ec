package node

import (
	"os"

	"github.com/carteado/carteado/internal/catalogue"
)

// useLocales lays the program's catalogues over the shipped ones, and the operator's over both.
func (c Config) useLocales() error {
	var folders []catalogue.Folder
	if c.Extension.Locales != nil {
		folders = append(folders, catalogue.ProgramFolder(c.Extension.Locales))
	}
	if c.Locales != "" {
		folders = append(folders, catalogue.Folder{Name: c.Locales, Files: os.DirFS(c.Locales)})
	}
	if len(folders) == 0 {
		return nil // another node of this process may have brought some
	}
	set, err := catalogue.Load(folders...)
	if err != nil {
		return err
	}
	set.Use()
	return nil
}
