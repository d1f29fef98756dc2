## Bir hamle neden reddedildi

refusal_no_square = Burada bir hamle bulamadım. Taşın karesini ve gideceği kareyi a–h arası bir harf ve 1–8 arası bir rakamla yaz, örneğin `e3-e4`.
refusal_one_square = Burada yalnızca bir kare bulabildim: { $square }. Hamle için a1 ile h8 arasında bir başlangıç ve bir hedef karesi gerekir, örneğin `e3-e4`.
refusal_too_long = Bu, bir hamle için çok uzun: en fazla { $limit } karakter okuyorum. Kareleri yazman yeterli, örneğin `e3-e4`.
refusal_empty_square = { $square } karesinde taş yok. Hamle, oynamak istediğin taşın karesiyle başlar.
refusal_not_your_piece = { $square } karesindeki taş rakibinin. Sen { $mover ->
        [white] beyaz
       *[black] siyah
    } taşlarla oynuyorsun.
refusal_must_continue = **Alınacak taş varken almaya devam etmelisin.** Bu hamle { $last } karesinde bitmiyor: toplam { $most } taş alıyor.
refusal_majority = **En çok taşı alan yolu seçmelisin.** Bu yol yalnızca { $takes } taş alıyor, oysa { $most } taş alabilirsin.
refusal_diagonal = Türk damasında **çapraz gidilmez, çapraz taş alınmaz**. { $from } ile { $to } aynı sırada ya da aynı sütunda değil.
refusal_backward = **Yoz taş geri gidemez, geriye doğru taş da alamaz**; yani { $from } karesinden { $to } karesine gidemez. Bunu yalnızca dama yapabilir.
refusal_reversal = **İki atlayış arasında tam geri dönülmez.** Taş, { $from } karesinden { $to } yönüne geri dönemez.
refusal_too_far = { $to } karesi { $from } karesine çok uzak. **Yoz taş bir kare gider** ya da hemen bitişiğindeki rakip taşın üzerinden atlar.
refusal_after_step = **Taş almayan hamle tek adımdır.** Hamle { $from } karesinde biter; taş { $to } karesine devam edemez.
refusal_after_jump = **Bir atlayıştan sonra ancak taş alarak devam edilir.** { $from } ile { $to } arasında alınacak taş yok.
refusal_standstill = Taş { $from } karesinden yine aynı kareye gidemez. Konacağı kareyi yaz.
refusal_occupied = { $to } karesinde zaten bir taş var. **Taş yalnızca boş kareye konar**; taş almak için de alınacak taşın arkası boş olmalı.
refusal_victim = { $to } karesindeki taşı alabilirsin ama sonraki kareler hiçbir alışa uymuyor. Konduğun boş kareleri ya da aldığın bütün taşları sırayla yaz.
refusal_own_piece = { $square } karesindeki kendi taşın { $from } ile { $to } arasındaki yolu kapatıyor. **Yalnızca rakip taşların üzerinden atlayabilirsin.**
refusal_second_piece = { $square } karesindeki taş { $from } ile { $to } arasındaki yolu kapatıyor. **Bir atlayışta tek bir taşın üzerinden geçilir** ve arkasındaki boş bir kareye konulur.
refusal_capture_required = **Taş almak zorunludur.** { $capturer } karesindeki taşınla { $most } taş alabilirsin; bu yüzden şimdi taş almayan bir hamle yapamazsın.

## Bir konum neden reddedildi

fen_too_long = Bu, bir konum için çok uzun: en fazla { $limit } karakter okuyorum.
fen_shape = Bunu konum olarak okuyamadım. Konum şöyle yazılır: `W:Wa2,Kb3:Ba7`, yani sırası gelen taraf, beyaz (W) ve siyah (B) taşlar; damanın önüne K konur.
fen_turn = Konum, sırası gelen tarafla başlar: beyaz için `W`, siyah için `B`. Örneğin `W:Wa2,Kb3:Ba7`.
fen_no_colour = “{ $list }” taşları kimin? Her listeye beyaz için `W`, siyah için `B` ile başla, örneğin `W:Wa2,Kb3:Ba7`.
fen_side_twice = { $colour ->
        [white] Beyaz
       *[black] Siyah
    } taşlar iki kez listelenmiş. Konumda beyaz için `W`, siyah için `B` ile başlayan birer liste olur.
fen_side_missing = { $colour ->
        [white] Beyaz
       *[black] Siyah
    } taşlar eksik. Konumda iki taraf da yazılır, örneğin `W:Wa2,Kb3:Ba7`.
fen_square = “{ $entry }” bir kare değil. Kareler `a1` ile `h8` arasındadır; damanın önüne K konur, örneğin `Kb3`.
fen_square_twice = { $square } iki kez yazılmış, oysa bir karede yalnızca bir taş durabilir.
fen_too_many_pieces = { $colour ->
        [white] Beyazın
       *[black] Siyahın
    } 16'dan fazla taşı var; bir tarafın en çok 16 taşı olabilir.
fen_man_on_far_rank = { $square } karesindeki bir taş çoktan dama olurdu. `K{ $square }` yaz ya da taşı başka bir sıraya koy.
