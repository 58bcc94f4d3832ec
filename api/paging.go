package api

import (
	"strconv"

	"github.com/carteado/carteado/internal/kit/paging"
)

// pageOfAll cuts one page from a list that is short enough to read whole. Its cursor is an offset.
func pageOfAll[T any](all []T, cursor *string, limit *int) (page paging.Page[T], err error) {
	from, err := versionAfter(nil, "cursor", cursor)
	if err != nil {
		return page, err
	}
	size, err := pageSize(limit, maxPage)
	if err != nil {
		return page, err
	}
	page.Items = all[min(from, len(all)):]
	if len(page.Items) > size {
		page.Items, page.NextCursor = page.Items[:size], strconv.Itoa(from+size)
	}
	return page, nil
}
