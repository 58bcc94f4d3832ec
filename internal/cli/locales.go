package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/carteado/carteado/internal/catalogue"
	"github.com/carteado/carteado/internal/catalogue/extract"
)

type localesCommand struct {
	Template localesTemplateCommand `cmd:"" help:"Print the texts to translate, as a gettext template."`
	Check    localesCheckCommand    `cmd:"" help:"Check a folder of catalogues, and count what each lacks."`
}

// localeTexts says which texts a command is about.
type localeTexts struct {
	Source string `type:"existingdir" placeholder:"DIR" help:"Take the texts of a game's Go and JavaScript source, and not Carteado's own."` //nolint:lll // a tag cannot wrap
}

func (l localeTexts) template() (string, error) {
	if l.Source == "" {
		return catalogue.Template(), nil
	}
	texts, err := extract.Tree(os.DirFS(l.Source))
	if err == nil && len(texts) == 0 {
		err = fmt.Errorf("%s has no texts; they are the calls of domain.Text and the page's phrases", l.Source)
	}
	return extract.Template(texts), err
}

type localesTemplateCommand struct{ localeTexts }

func (c localesTemplateCommand) Run(out io.Writer) error {
	template, err := c.template()
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, template)
	return err
}

type localesCheckCommand struct {
	localeTexts
	Dir string `arg:"" help:"The folder, as for serve --locales."`
}

func (c localesCheckCommand) Run(out io.Writer) error {
	template, err := c.template()
	if err != nil {
		return err
	}
	entries, err := catalogue.ReadEntries(template)
	if err != nil {
		return err
	}
	catalogues, err := catalogue.Folder{Name: c.Dir, Files: os.DirFS(c.Dir)}.Catalogues()
	if err != nil {
		return err
	}
	texts := entries[1:] // after the header
	for _, one := range catalogues {
		fmt.Fprintf(out, "%s: %d of %d texts\n", one.Language(), len(texts)-len(one.Lacks(texts)), len(texts))
	}
	return nil
}
