import type { HttpClient } from '@angular/common/http';
import { MAX_PAGE_SIZE, type Page } from '@teneffus/contracts';
import { map, of, switchMap, type Observable } from 'rxjs';

/** For a list that fits on one screen, where the browser's own search finds a name. */
export function everyPage<Item>(
  http: HttpClient,
  path: string,
  query: Record<string, string> = {},
  page = 1,
): Observable<Item[]> {
  return http
    .get<Page<Item>>(path, { params: { ...query, page, pageSize: MAX_PAGE_SIZE } })
    .pipe(
      switchMap(({ items, total }) =>
        page * MAX_PAGE_SIZE >= total
          ? of(items)
          : everyPage<Item>(http, path, query, page + 1).pipe(map((rest) => [...items, ...rest])),
      ),
    );
}
