//go:build unix

package uciclient

import "syscall"

// ownGroup keeps Ctrl-C from the engine, which must live to give its best move so far.
var ownGroup = &syscall.SysProcAttr{Setpgid: true}
