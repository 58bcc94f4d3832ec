package localpg

import embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"

// WithNothingInstalled makes Start find no binaries and turn to download.
func (o Options) WithNothingInstalled(download embeddedpostgres.BinaryProvider) Options {
	o.installed, o.download = func() []string { return nil }, download
	return o
}

// WithDownload leaves the installed binaries in play.
func (o Options) WithDownload(download embeddedpostgres.BinaryProvider) Options {
	o.download = download
	return o
}
