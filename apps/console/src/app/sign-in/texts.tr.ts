export const SIGN_IN_TR = {
  signIn: {
    tagline: 'Kelime listenizi getirin, sınıfınız yarışma stüdyosuna dönüşsün.',
    title: 'Öğretmen girişi',
    lead: 'Hesabınız yoksa okulunuzun Teneffüs yöneticisinden davet bağlantısı isteyin.',
    username: 'Kullanıcı adı',
    usernameMissing: 'Kullanıcı adınızı yazın.',
    password: 'Şifre',
    passwordMissing: 'Şifrenizi yazın.',
    showPassword: 'Yazılanı göster',
    remember: 'Beni hatırla',
    rememberHint: 'Tahtada ve ortak bilgisayarlarda işaretlemeyin.',
    submit: 'Giriş yap',
    forgot: 'Şifremi unuttum',
    forgotTeacher:
      'Okulunuzun Teneffüs yöneticisi, Öğretmenler sayfasından size bir şifre yenileme bağlantısı verebilir.',
    forgotAdmin: 'Yönetici sizseniz sunucuda şu komutu çalıştırın:',
    forgotCommand: 'teneffus reset-password KULLANICI_ADI',
    again: {
      title: 'Oturumunuz kapanmış',
      message: 'Yazdıklarınız yerinde duruyor. Şifrenizi girin, kaldığınız yerden devam edin.',
      later: 'Şimdi değil',
    },
  },
};
