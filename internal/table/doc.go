// Package table reads text tables as databases publish them and as people save
// them. Every reader of the library streams over it.
//
// [Open] looks at the head of the input to find the separator. The caller then
// says where the rows start, by [Reader.Plain], [Reader.Named] or
// [Reader.Section], and ranges over [Reader.Rows].
//
// Errors carry no position. The caller adds [Reader.Line], once, to its own
// errors and to these alike.
package table
