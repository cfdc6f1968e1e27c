package spsa

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Parse reads OpenBench's lines: the name, "int", the value, minimum, maximum, step and rate, with commas between.
func Parse(text io.Reader) (parameters []Parameter, err error) {
	err = usertext.EachLine(text, func(_ int, line string) (err error) {
		fields := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		if len(fields) != 7 || fields[1] != "int" {
			return errors.New("it must be: name, int, value, minimum, maximum, step, rate")
		}
		p := Parameter{Name: fields[0]}
		for at, number := range []*float64{&p.Value, &p.Least, &p.Most, &p.Step, &p.Rate} {
			if *number, err = strconv.ParseFloat(fields[2+at], 64); err != nil || math.IsNaN(*number) || math.Abs(*number) > math.MaxInt32 {
				return fmt.Errorf("%q is not a number in range", fields[2+at])
			}
		}
		if p.Value < p.Least || p.Value > p.Most {
			return errors.New("the value is not between the minimum and the maximum")
		}
		if slices.ContainsFunc(parameters, func(other Parameter) bool { return other.Name == p.Name }) {
			return fmt.Errorf("%q comes twice", p.Name)
		}
		parameters = append(parameters, p)
		return nil
	})
	if err == nil && len(parameters) == 0 {
		err = errors.New("there are no parameters")
	}
	return parameters, err
}

// Format writes what Parse reads. The values keep their fractions, so that a run can go on.
func Format(parameters []Parameter) string {
	var text strings.Builder
	for _, p := range parameters {
		fmt.Fprintf(&text, "%s, int, %g, %g, %g, %g, %g\n", p.Name, p.Value, p.Least, p.Most, p.Step, p.Rate)
	}
	return text.String()
}
