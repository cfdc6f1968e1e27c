package finding

import "slices"

// WithMoves returns a copy in which every move has been rewritten, as for another language's piece letters.
func (f Finding) WithMoves(rewrite func(string) string) Finding {
	f.Move, f.Better, f.TakenBy, f.Moves = rewrite(f.Move), rewrite(f.Better), rewrite(f.TakenBy), mapped(f.Moves, rewrite)
	f.Tactics = mapped(f.Tactics, func(t Tactic) Tactic {
		t.Move, t.After = rewrite(t.Move), mapped(t.After, rewrite)
		return t
	})
	theme := func(t Theme) Theme { return Theme{t.Motif, rewrite(t.Move), rewrite(t.If)} }
	f.Later, f.Allowed = mapped(f.Later, theme), mapped(f.Allowed, theme)
	f.Reply, f.Purpose = f.Reply.withMoves(rewrite), f.Purpose.withMoves(rewrite)
	return f
}

func (p *Purpose) withMoves(rewrite func(string) string) *Purpose {
	if p == nil {
		return nil
	}
	copied := *p
	copied.Move, copied.Threat, copied.Also = rewrite(p.Move), rewrite(p.Threat), p.Also.withMoves(rewrite)
	return &copied
}

func mapped[T any](items []T, convert func(T) T) []T {
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = convert(item)
	}
	return items
}
