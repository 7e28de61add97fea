const press = (name: string) => cy.contains('button:enabled', new RegExp(`^\\s*${name}\\s*$`)).click();

describe('the word game', () => {
  it('goes from a spreadsheet to the board, and into the history', () => {
    cy.visit('/console/import');
    cy.get('[autocomplete=username]').type('yonetici');
    cy.get('[type=password]').type('zil-caldi-2468{enter}');
    cy.get('input[type=file]').selectFile('../fixtures/haftanin-kelimeleri.xlsx', { force: true });
    press('Seti oluştur');

    cy.contains('a', 'Oyun hazırla').click();
    cy.get('[aria-label="Takım sayısı"] [aria-label=Azalt]').click();
    press('Oyunu hazırla');

    cy.get('[data-testid=game-code]').then((element) => {
      cy.visit('/');
      for (const digit of element.text().match(/\d/g) ?? []) press(digit);
    });
    cy.get('[data-testid=start]').click();
    for (let word = 0; word < 14; word++) {
      press('Tahmin Et');
      press('Doğru');
    }
    cy.get('[data-testid=ceremony]').should('contain', '14 / 14');
    cy.get('[data-testid=save-notice]').should('contain', 'Sonuç kaydedildi');

    cy.visit('/console/games');
    cy.contains('a', 'Bitti').should('contain', '9.800');
  });

  it('starts for a guest with one tap', () => {
    cy.visit('/word');
    cy.get('[data-testid=start]').click();
    cy.get('[data-testid=tile]').should('have.length', 4);
    press('Harf Ver');
    cy.get('[data-testid=question-value]').should('have.text', '300');
  });
});
