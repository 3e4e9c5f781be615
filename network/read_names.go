package network

import (
	"cmp"
	"slices"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
)

// names returns the final name of each protein that was added.
func (l *loader) names(b *Builder) []string {
	names := slices.Clone(b.names)
	if l.finalName != nil {
		names = l.finalName(names)
	}
	l.mergeSpellings(names)
	if l.opt.Rename != nil {
		for i, name := range names {
			names[i] = cmp.Or(l.opt.Rename(name), name)
		}
	}
	if hint := table.DamageHint(names); hint != "" {
		l.note("%s", hint)
	}
	if slices.Contains(names, "NA") {
		l.note(`a protein is named "NA"; if that stands for a missing ID, remove its rows`)
	}
	return names
}

// mergeSpellings gives YAL001C and yal001c one name. Other names that differ only
// in letter case stay apart, as the fly's dl and Dl must.
func (l *loader) mergeSpellings(names []string) {
	first := make(map[string]string, len(names))
	for _, name := range names {
		key := strings.ToUpper(name)
		first[key] = min(cmp.Or(first[key], name), name)
	}
	var merged, apart []string
	for i, name := range names {
		if spelling := first[strings.ToUpper(name)]; spelling != name && table.IsSerial(name) {
			names[i], merged = spelling, append(merged, name)
		} else if spelling != name {
			apart = append(apart, name)
		}
	}
	if merged != nil {
		l.note("IDs like %s merged with the same in another letter case (%d in all)", table.Quote(slices.Min(merged)), len(merged))
	}
	if apart != nil {
		l.note("names like %s kept apart from the same in another letter case (%d in all)", table.Quote(slices.Min(apart)), len(apart))
	}
}
