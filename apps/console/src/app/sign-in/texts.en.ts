import type { SIGN_IN_TR } from './texts.tr';

export const SIGN_IN_EN: typeof SIGN_IN_TR = {
  signIn: {
    tagline: 'Bring your word list, and turn your classroom into a game show.',
    title: 'Teacher sign-in',
    lead: 'No account yet? Ask your school’s Teneffüs admin for an invitation link.',
    username: 'Username',
    usernameMissing: 'Enter your username.',
    password: 'Password',
    passwordMissing: 'Enter your password.',
    showPassword: 'Show what is typed',
    remember: 'Remember me',
    rememberHint: 'Leave this off at the board and on shared computers.',
    submit: 'Sign in',
    forgot: 'I forgot my password',
    forgotTeacher: 'Your school’s Teneffüs admin can give you a reset link from the Teachers page.',
    forgotAdmin: 'If you are the admin, run this on the server:',
    forgotCommand: 'teneffus reset-password USERNAME',
    again: {
      title: 'Your session has ended',
      message: 'Nothing is lost. Enter your password to carry on where you were.',
      later: 'Not now',
    },
  },
};
