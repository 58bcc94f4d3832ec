package fair

import "sync"

// Budget counts what each key holds of something, up to a limit.
type Budget[K comparable] struct {
	limit int64

	mu   sync.Mutex
	held map[K]int64
}

// NewBudget returns a budget in which each key may hold as much as the limit.
func NewBudget[K comparable](limit int64) *Budget[K] {
	return &Budget[K]{limit: limit, held: map[K]int64{}}
}

// Take reports whether an amount was granted. A key that holds nothing gets any amount, or it never could.
func (b *Budget[K]) Take(key K, amount int64) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if held := b.held[key]; held > 0 && held+amount > b.limit {
		return false
	}
	b.held[key] += amount
	return true
}

// Return gives back what was taken.
func (b *Budget[K]) Return(key K, amount int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.held[key] -= amount
	if b.held[key] == 0 {
		delete(b.held, key)
	}
}
