package api

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// Config is the HTTP side's settings. Its tags make it flags of `carteado serve`.
type Config struct {
	PublicURL      string        `placeholder:"URL" help:"The address that players use, for invite and replay links (default: the one that each request used)."` //nolint:lll // a tag cannot wrap
	CORSOrigins    []string      `name:"cors-origins" default:"*" help:"The origins whose pages may call the API."`
	TrustedProxies []string      `placeholder:"CIDR" help:"Proxies whose X-Forwarded-For header is believed."`
	NoRateLimit    bool          `help:"Turn the rate limits off, for tests and benchmarks."`
	DrainDelay     time.Duration `default:"0s" help:"How long to go on serving after /readyz turns to 503 at shutdown, so that a load balancer notices."` //nolint:lll // a tag cannot wrap

	// AdminListener is --admin-listen, opened. With it, nothing of the operator's is served elsewhere.
	AdminListener net.Listener `kong:"-"`
}

// Validate names the flag that is wrong.
func (c Config) Validate() error {
	if c.PublicURL != "" {
		u, err := url.Parse(c.PublicURL)
		onTheWeb := err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http")
		if !onTheWeb || strings.Trim(u.RequestURI(), "/") != "" {
			return fmt.Errorf("--public-url %q is no origin; write it as https://cards.example", c.PublicURL)
		}
	}
	for _, proxy := range c.TrustedProxies {
		if proxyRange(proxy) == nil {
			return fmt.Errorf("--trusted-proxies %q is no address or range; write it as 10.0.0.0/8", proxy)
		}
	}
	return nil
}

// addressExtractor believes a forwarded address only from a configured proxy, since rate limits rest on it.
func (c Config) addressExtractor() echo.IPExtractor {
	if len(c.TrustedProxies) == 0 {
		return echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range c.TrustedProxies {
		trust = append(trust, echo.TrustIPRange(proxyRange(proxy)))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

func proxyRange(text string) *net.IPNet {
	if address, err := netip.ParseAddr(text); err == nil {
		text = netip.PrefixFrom(address, address.BitLen()).String()
	}
	_, network, _ := net.ParseCIDR(text)
	return network
}

// link returns the full address of one of the web page's routes.
func (h *handlers) link(c echo.Context, path string) string {
	if h.config.PublicURL != "" {
		return strings.TrimSuffix(h.config.PublicURL, "/") + path
	}
	scheme := "http"
	if c.Scheme() == "https" {
		scheme = "https"
	}
	return scheme + "://" + c.Request().Host + path
}
