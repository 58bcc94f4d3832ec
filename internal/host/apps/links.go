package apps

// AppleLinks returns the apple-app-site-association file, with every app that has a team id.
func (c *Catalog) AppleLinks() any {
	var details []map[string]any
	for _, id := range c.ids() {
		if ios := c.apps[id].IOS; ios != nil && ios.TeamID != "" {
			var components []map[string]string
			for _, path := range ios.Paths {
				components = append(components, map[string]string{"/": path})
			}
			appID := ios.TeamID + "." + ios.BundleID
			details = append(details, map[string]any{"appIDs": []string{appID}, "components": components})
		}
	}
	return map[string]any{"applinks": map[string]any{"details": details}}
}

// AndroidLinks returns the assetlinks.json file, with every app that has a fingerprint.
func (c *Catalog) AndroidLinks() any {
	var statements []map[string]any
	for _, id := range c.ids() {
		if android := c.apps[id].Android; android != nil && len(android.Fingerprints) > 0 {
			statements = append(statements, map[string]any{
				"relation": []string{"delegate_permission/common.handle_all_urls"},
				"target": map[string]any{
					"namespace":                "android_app",
					"package_name":             android.Package,
					"sha256_cert_fingerprints": android.Fingerprints,
				},
			})
		}
	}
	return statements
}
