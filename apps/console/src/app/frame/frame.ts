import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { isActive, Router, RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { AddressCard } from '../accounts/address-card';
import { AccountMenuActions } from '../core/session.actions';
import { selectIsAdmin, selectSchool, selectUser } from '../core/session.state';
import { ServerAlert } from '../server/server-alert';
import { Avatar } from '../shared/avatar';
import { LanguageSwitch } from '../shared/language-switch';
import { PageFocus } from './page-focus';

const SECTIONS = [
  { link: '/sets', icon: 'library_books', label: 'frame.sets' },
  { link: '/classes', icon: 'school', label: 'frame.classes' },
  { link: '/games', icon: 'emoji_events', label: 'frame.games' },
  { link: '/live', icon: 'sensors', label: 'frame.live' },
  { link: '/leaderboards', icon: 'leaderboard', label: 'frame.leaderboards' },
];

const ADMIN_SECTIONS = [
  { link: '/teachers', icon: 'groups', label: 'frame.teachers' },
  { link: '/school-classes', icon: 'domain', label: 'classes.school.title' },
  { link: '/enemies', icon: 'pets', label: 'frame.enemies' },
  { link: '/levels', icon: 'grid_on', label: 'frame.levels' },
  { link: '/privacy', icon: 'shield', label: 'frame.privacy' },
  { link: '/server', icon: 'dns', label: 'server.title' },
];

/** What surrounds every page of a signed-in teacher. */
@Component({
  selector: 'tf-frame',
  imports: [
    AddressCard,
    Avatar,
    LanguageSwitch,
    MatIcon,
    MatMenuModule,
    PageFocus,
    RouterLink,
    RouterLinkActive,
    RouterOutlet,
    ServerAlert,
    TranslocoPipe,
  ],
  templateUrl: './frame.html',
  styleUrl: './frame.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Frame {
  private readonly store = inject(Store);
  private readonly adminLinks = ADMIN_SECTIONS.map(({ link }) => isActive(link, inject(Router)));

  protected readonly user = this.store.selectSignal(selectUser);
  protected readonly isAdmin = this.store.selectSignal(selectIsAdmin);
  protected readonly school = this.store.selectSignal(selectSchool);
  protected readonly sections = SECTIONS;
  protected readonly adminSections = ADMIN_SECTIONS;

  protected readonly isOnAdminPage = computed(() => this.adminLinks.some((isOpen) => isOpen()));

  protected signOut(): void {
    this.store.dispatch(AccountMenuActions.signOutChosen());
  }
}
