import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import type { School, Session, SignIn, User } from '@teneffus/contracts';

export const SessionApiActions = createActionGroup({
  source: 'Session API',
  events: {
    found: props<{ session: Session }>(),
    notFound: props<{ failure: ApiFailure }>(),
    signedIn: props<{ session: Session }>(),
    signInRefused: props<{ failure: ApiFailure }>(),
    signedOut: emptyProps(),
    userChanged: props<{ user: User }>(),
    schoolChanged: props<{ school: School }>(),
  },
});

export const SignInFormActions = createActionGroup({
  source: 'Sign-in Form',
  events: {
    submitted: props<{ credentials: SignIn }>(),
    closed: emptyProps(),
  },
});

export const AccountMenuActions = createActionGroup({
  source: 'Account Menu',
  events: { signOutChosen: emptyProps() },
});
