package node

import (
	"cmp"

	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/operator/keys"
)

// openOperator opens what only the operator's API and commands use.
func (n *Node) openOperator() {
	n.Keys = &keys.Store{Pool: n.Pool, Now: n.Now}
	n.Audit = &audit.Log{Pool: n.Pool, Now: n.Now, Days: cmp.Or(int(n.Config.AuditDays), audit.DefaultDays)}
}
