package refusal

// Why a change to the people of a data folder is refused.
const (
	NoName             Reason = "people.no_name"
	NobodysName        Reason = "people.nobodys_name"
	NameTaken          Reason = "people.name_taken"
	NoSuchPerson       Reason = "people.no_such_person"
	NoSuchAlias        Reason = "people.no_such_alias"
	FirstPersonStays   Reason = "people.first_stays"
	TooManyPeople      Reason = "people.too_many"
	TooManyAliases     Reason = "people.too_many_aliases"
	TooManyPreferences Reason = "people.too_many_preferences"
)

// FileCutShort ends an import whose upload has broken off.
const FileCutShort Reason = "import.cut_short"
