package cli

import (
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/safety/reports"
)

const contentRemoved = "(removed)"

type adminReportsCommand struct {
	All  bool `help:"List the closed ones too."`
	JSON bool `help:"Write JSON, with nothing shortened."`
}

func (c *adminReportsCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		cases, err := n.Reports.Cases(ctx, reports.CaseQuery{WithClosed: c.All})
		if err != nil {
			return err
		} else if c.JSON {
			return printJSON(out, cases)
		}
		return printCases(out, cases)
	})
}

func printCases(out io.Writer, cases []reports.Case) error {
	if len(cases) == 0 {
		return tell(out, nil, "No reports.")
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "REPORT\tFILED\tSTATUS\tKIND\tREASON\tPLAYER\tCONTENT")
	for _, c := range cases {
		content := contentRemoved
		if len(c.Content) > 0 {
			content = domain.Quote(strings.Join(c.Content, " | "))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n",
			c.ID, c.CreatedAt.Format(time.RFC3339), c.Status, c.Kind, c.Reason, c.Accused, content)
	}
	return table.Flush()
}

type reportRef struct {
	Report uuid.UUID `arg:"" help:"The report's id, from the list."`
}

type adminReportCommand struct{ reportRef }

func (c *adminReportCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		report, err := n.Reports.Case(ctx, c.Report)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Report   %s, %s, filed %s\nAbout    the %s of player %s\nReason   %s\n",
			report.ID, report.Status, report.CreatedAt.Format(time.RFC3339), report.Kind, report.Accused, report.Reason)
		if report.Reporter != nil {
			fmt.Fprintf(out, "By       %s\nNote     %q\n", report.Reporter, report.Note)
		}
		if report.MatchID != uuid.Nil {
			fmt.Fprintf(out, "Match    %s\n", report.MatchID)
		}
		if report.Kind == reports.KindMessage {
			fmt.Fprintf(out, "Message  %d\n", report.Refs[0])
		} else if len(report.Refs) > 0 {
			fmt.Fprintf(out, "Events   %v\n", report.Refs)
		}
		if report.LeagueID != uuid.Nil {
			fmt.Fprintf(out, "League   %s\n", report.LeagueID)
		}
		if report.DeckID != uuid.Nil {
			fmt.Fprintf(out, "Deck     %s, revision %d\n", report.DeckID, report.DeckRevision)
		}
		fmt.Fprintln(out)
		if len(report.Content) == 0 {
			fmt.Fprintln(out, contentRemoved)
		}
		for _, text := range report.Content {
			fmt.Fprintf(out, "%q\n", text)
		}
		if len(report.Context) == 0 {
			return nil
		}
		fmt.Fprintln(out)
		return printChat(out, report.Context)
	})
}

type adminUpholdCommand struct{ reportRef }

func (c *adminUpholdCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		report, err := n.Reports.Case(ctx, c.Report)
		if err != nil {
			return err
		}
		closed, err := n.Reports.Uphold(ctx, c.Report)
		if report.Kind == reports.KindConduct {
			return tell(out, err, "Reports closed: %d. To shut the player out: carteado admin ban %s",
				closed, report.Accused)
		}
		return tell(out, err, "Removed the content. Reports closed: %d.", closed)
	})
}

type adminDismissCommand struct{ reportRef }

func (c *adminDismissCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		closed, err := n.Reports.Dismiss(ctx, c.Report)
		return tell(out, err, "Reports closed: %d.", closed)
	})
}
