package cli

import (
	"golang.org/x/sys/windows"
)

// interfaceLanguages returns those that the user has chosen for Windows, which sets no locale in the environment.
func interfaceLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without any, it is English
	return languages
}
