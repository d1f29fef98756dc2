about_openings = Açılış kitabını incele, hamlelerin oyunlarda ne sonuç verdiğini gör
about_openings_moves = İlk hamleler, örneğin e3-e4 a6-a5

web_openings = Açılışlar
openings_heading = 📚 **Açılış kitabı**
openings_out_of_book = Kitapta bu konum için hamle yok.
openings_no_further = Kitap bir oyunu buradan öteye izlemez.
openings_no_book_move = kitapta yok
openings_results = Beyaz { $white }, berabere { $draws }, Siyah { $black }
openings_about_scores = Değer, Beyazın kaç taş önde olduğunu gösterir.
openings_about_results = Sayılar, görebildiğin son oyunları kimin kazandığını gösterir.
openings_only_from_start = Kitap başlangıç konumundan başlar. Dizilmiş bir konuma `/analyse` ile bakabilirsin.

openings_button = 📚 Açılış kitabı
openings_left_by = 📚 Oyun { $played } ile açılış kitabından çıktı.
openings_ended_with = 📚 Oyun, açılış kitabını son hamlesine kadar izledi: { $played }.
openings_never_left = 📚 Oyun açılış kitabından hiç çıkmadı.
