package messages

// Marked returns a language that is English with other piece letters, and with « and » around each message.
func Marked(pieces string) *Catalogue {
	c, all := newCatalogue("de"), map[string]message{}
	for id, m := range English.messages() {
		c.collect(all, "", map[string]any{id: "«" + m["other"].source + "»"})
	}
	c.messages, c.letters = func() map[string]message { return all }, func() []rune { return []rune(pieces) }
	return c
}
