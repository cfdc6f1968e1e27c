package library

import "time"

// SweepLikeALargeOne has only the stamps and the journal tell of changes, and a sweep in the background after a delay.
func (l *Library) SweepLikeALargeOne(delay time.Duration) {
	l.sweeps = sweepPolicy{always: -1, atFirst: -1, delay: delay}
	if delay >= time.Hour {
		l.sweeps.interval = delay
	}
}

// FollowJournal is for fuzzing.
var FollowJournal = followJournal

// Drills returns the first person's.
func (l *Library) Drills() ([]Drill, []error) {
	return OpenDecks(l.home, l.registry).Of(FirstPerson).All()
}
