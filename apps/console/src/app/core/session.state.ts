import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import type { Session } from '@teneffus/contracts';
import { failed, IDLE, PENDING, type Request } from './request';
import { SessionApiActions, SignInFormActions } from './session.actions';

interface SessionState {
  /** False until the server has said whether the browser's cookie is a session. */
  checked: boolean;
  /** Stays when the session expires, so that the page under the sign-in dialog stays too. */
  session: Session | null;
  signIn: Request;
}

const reducer = createReducer<SessionState>(
  { checked: false, session: null, signIn: IDLE },
  on(SessionApiActions.found, SessionApiActions.signedIn, (_, { session }) => ({
    checked: true,
    session,
    signIn: IDLE,
  })),
  on(SessionApiActions.notFound, (state, { failure }) => ({
    ...state,
    checked: true,
    signIn: failure.code === 'not-signed-in' ? IDLE : failed(failure),
  })),
  on(SignInFormActions.submitted, (state) => ({ ...state, signIn: PENDING })),
  on(SignInFormActions.closed, (state) => ({ ...state, signIn: IDLE })),
  on(SessionApiActions.signInRefused, (state, { failure }) => ({ ...state, signIn: failed(failure) })),
  on(SessionApiActions.userChanged, (state, { user }) =>
    state.session?.user.id === user.id ? { ...state, session: { ...state.session, user } } : state,
  ),
  on(SessionApiActions.schoolChanged, (state, { school }) => ({
    ...state,
    session: state.session && { ...state.session, school },
  })),
);

export const sessionFeature = createFeature({ name: 'session', reducer });

export const { selectChecked, selectSession, selectSignIn } = sessionFeature;
export const selectUser = createSelector(selectSession, (session) => session?.user ?? null);
export const selectSchool = createSelector(selectSession, (session) => session?.school ?? null);
export const selectIsAdmin = createSelector(selectUser, (user) => user?.role === 'admin');
