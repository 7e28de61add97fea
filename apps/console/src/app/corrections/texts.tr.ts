export const CORRECTIONS_TR = {
  title: 'Anahtarı düzelt',
  shouldCount: 'Bunlardan biri de doğru sayılsın mı?',
  accept: 'Doğru say',
  wrongKey: 'Cevap anahtarı yanlış mı?',
  answers: 'Doğru cevaplar',
  onePerLine: 'Kabul edilecek her cevabı ayrı satıra yazın.',
  which: 'Doğru cevap hangisi?',
  whichSeveral: 'Doğru cevaplar hangileri?',
  reach: 'Bütün sınıflarınızda bu soruya verilen cevaplar yeniden değerlendirilir; raporlar ve notlar güncellenir.',
  confirm: 'Anahtarı kaydet',
  faults: {
    none: 'En az bir doğru cevap olmalı.',
    tooLong: 'En çok {{count}} cevap yazabilirsiniz; her biri en çok {{length}} karakter olabilir.',
    notANumber: 'Her satırda tek bir sayı olmalı: 56; 0,5; 3/4 ya da %25 gibi.',
  },
  changed: '{{nowRight}} cevap doğruya, {{nowWrong}} cevap yanlışa döndü.',
  unchanged: 'Kaydedildi. Şimdiye kadarki cevaplardan değişen olmadı.',
  set: {
    mended: 'Soru, setinizde de düzeltildi.',
    edited: 'Bu soruyu sonradan değiştirdiğiniz ya da sildiğiniz için setinize dokunulmadı.',
    'not-mine':
      'Set sizin olmadığı için değişmedi, ama düzeltme öğrencilerinizin bundan sonraki cevaplarında da geçerli.',
  },
};
