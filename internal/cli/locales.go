package cli

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/carteado/carteado/internal/catalogue"
	"github.com/carteado/carteado/internal/catalogue/extract"
	"github.com/carteado/carteado/internal/node/extension"
)

type localesCommand struct {
	Template localesTemplateCommand `cmd:"" help:"Print the texts to translate, as a gettext template."`
	Check    localesCheckCommand    `cmd:"" help:"Check a folder of catalogues, and count what each lacks."`
}

// localeTexts says which texts a command is about.
type localeTexts struct {
	Source string `type:"existingdir" placeholder:"DIR" help:"Take the texts of a game's Go and JavaScript source, and not Carteado's own."` //nolint:lll // a tag cannot wrap
}

// programTemplate has Carteado's texts, and those of the templates that the program brings for its games.
func programTemplate(ext extension.Set) (string, error) {
	if ext.Locales == nil {
		return catalogue.Template(), nil
	}
	texts, err := catalogue.ProgramFolder(ext.Locales).Texts()
	if err != nil {
		return "", err
	}
	return extract.Extend(catalogue.Template(), texts)
}

func (l localeTexts) template(ext extension.Set) (string, error) {
	if l.Source == "" {
		return programTemplate(ext)
	}
	texts, err := extract.Tree(os.DirFS(l.Source))
	if err == nil && len(texts) == 0 {
		err = fmt.Errorf("%s has no texts; they are the calls of domain.Text and the page's phrases", l.Source)
	}
	return extract.Template(texts), err
}

func (l localeTexts) texts(ext extension.Set) ([]catalogue.Entry, error) {
	template, err := l.template(ext)
	if err != nil {
		return nil, err
	}
	entries, err := catalogue.ReadEntries(template)
	if err != nil {
		return nil, err
	}
	return entries[1:], nil // after the header
}

type localesTemplateCommand struct{ localeTexts }

func (c localesTemplateCommand) Run(out io.Writer, ext extension.Set) error {
	template, err := c.template(ext)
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

func (c localesCheckCommand) Run(out io.Writer, ext extension.Set) error {
	texts, err := c.texts(ext)
	if err != nil {
		return err
	}
	// A studio's catalogue may reword the program's other texts too.
	others, err := localeTexts{}.texts(ext)
	if err != nil {
		return err
	}
	catalogues, err := catalogue.Folder{Name: c.Dir, Files: os.DirFS(c.Dir)}.Catalogues()
	if err != nil {
		return err
	}
	for _, one := range catalogues {
		fmt.Fprintf(out, "%s: %d of %d texts\n", one.Language(), len(texts)-len(one.Lacks(texts)), len(texts))
		for _, stray := range one.Strays(slices.Concat(texts, others)) {
			fmt.Fprintln(out, " ", stray)
		}
	}
	return nil
}
