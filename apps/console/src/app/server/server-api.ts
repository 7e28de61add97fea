import { HttpClient, HttpContext } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { SITE_ROOT } from '@teneffus/client';
import type { Change, Page, PageQuery, ServerStatus, StoredBackup } from '@teneffus/contracts';
import { map, type Observable } from 'rxjs';
import { WITHOUT_RECOVERY } from '../core/session-api';
import { withWorries, type JudgedStatus } from './worries';

@Injectable({ providedIn: 'root' })
export class ServerApi {
  private readonly http = inject(HttpClient);
  private readonly root = inject(SITE_ROOT);

  status(context?: HttpContext): Observable<JudgedStatus> {
    return this.http.get<ServerStatus>('status', { context }).pipe(map(withWorries));
  }

  /** For a reading that she did not ask for, which must never ask her to sign in again. */
  refresh(): Observable<JudgedStatus> {
    return this.status(new HttpContext().set(WITHOUT_RECOVERY, true));
  }

  changes(query: PageQuery): Observable<Page<Change>> {
    return this.http.get<Page<Change>>('changes', { params: { ...query } });
  }

  backUp(): Observable<StoredBackup> {
    return this.http.post<StoredBackup>('backups', null);
  }

  /** For a link, so that the browser streams the file to the disk however large it is. */
  addressOf({ name }: StoredBackup): string {
    return `${this.root}api/v1/backups/${name}`;
  }
}
