## The endgame trainer

about_endgames = Oyunu belirleyen oyun sonlarını kusursuz savunmaya karşı öğren
endgame_title = Oyun sonları
endgame_welcome = **Oyunu belirleyen oyun sonları** · { $rules }
    Bir oyun sonunun fikrini oku, sonra Beyaz ile kusursuz savunmaya karşı oyna. Her birinin üç seviyesi var: ipucu almadan ve hata yapmadan bitirdiğin bir konum o seviyenin yıldızını kazandırır.
endgame_course_finished = 🎓 **Bu kursun bütün yıldızlarını aldın.** Konumlar hiç bitmez.
endgame_entry = • { $title } · { $standing }
endgame_standing =
    { $stars } { $wins ->
         [yes] kazan
        *[no] beraberliği koru
    }
endgame_heading = **{ $title }** · { $detail }
endgame_level = Seviye { $level } { $stars } · { $rules }
endgame_menu = Bir oyun sonu seç
endgame_profile = Oyun sonu yıldızları: { $stars }
endgame_solving = ⏳ Bu oyun sonu hesaplanıyor…
endgame_moved_on = Bu, önceki bir konum içindi.
endgame_no_move_wanted = Orada hamle bekleyen bir oyun sonu yok. `/endgames` ile devam et ya da `/board` ile oyununa dön.
endgame_where_to_play = Bu hamle hem oyun sonu alıştırmana hem de bir oyununa uyuyor. Nerede oynamak istersin?
endgame_button_here = Alıştırmada
endgame_button_begin = Çalış: { $title }
endgame_button_practise = Alıştırma yap
endgame_button_idea = Fikir
endgame_button_deal = Yeni konum
endgame_button_next = Sonraki oyun sonu
endgame_button_all = Tüm oyun sonları

## A position

endgame_to_win = **Beyaz oynar ve kazanır.** En kısa yol { $moves } hamle.
endgame_to_hold = **Beyaz oynar ve beraberliği korur:** { $moves } hamle daha dayan. Taş alırsan ya da dama çıkarsan daha erken biter.
endgame_won = 🏆 **Kazandın.**
endgame_held = 🛡️ **Beraberliği korudun.**
endgame_drawn = **Berabere:** kazanca giden her yol artık bir konumu üçüncü kez tekrarlıyor.
endgame_star = Bir yıldız kazandın. Sonraki konum daha zor.
endgame_no_star = Yıldız için bir konumu ipucu almadan ve hata yapmadan bitir.
endgame_mastered = Bu oyun sonunun üç yıldızını da aldın.
endgame_sound = ✅ { $route }.
endgame_quicker = { $best } ile { $moves } hamle daha erken biterdi.
endgame_draws = ❌ { $route } kazancı kaçırır.
endgame_loses = ❌ { $route } kaybettirir.
endgame_repeats = ❌ { $route } tekrarla beraberliğe izin verir.
endgame_too_slow = ❌ { $route } sonrasında kazanç toplam { $most } hamleden uzun sürer.
endgame_punished = Siyah { $reply } ile karşılık verirdi.
endgame_right_move = Doğrusu { $right }. Bir daha dene.

## The endings

endgame_net_title = İki dama bir taşı yakalar
endgame_net_idea = Tek dama bir taşı asla yakalayamaz, ama iki dama yakalar. **Bir damayı taşın önündeki sıraya koy** ki taş ilerleyemesin. **Sonra öbürüyle taşa kendi sırasından saldır.** Burada a4 dördüncü sırayı tutuyor; `h8-h5` sonrasında her adım taşı kaybettirir.
    Kenardan çalış: orada taş damalarının üstünden atlayamaz. Taşın kendisi kenardaysa ona sütunundan saldır.
endgame_two_kings_title = İki damaya karşı bir dama
endgame_two_kings_idea = İki dama, birini feda ederek tek damayı yener. **Bir damayı köşeye koy, öbürünü o kenardan bir kare içeride**, siyah damanın hizasında **yem olarak ver**. Burada `h2-d2` Siyah'ı `d6xd1` oynamaya zorlar, köşedeki daman da geri alır: `a1xe1`.
    Siyah köşeye saklanırsa **komşu iki köşeyi tut**. Sonra nereye giderse gitsin onu alırsın.
endgame_escort_title = Dama ve taşa karşı dama
endgame_escort_idea = Taşı dama yaparsan bire karşı iki daman olur. Tehlike, siyah damanın her hamlede taşa saldırmasıdır. Bu yüzden **önce damanı son sıranın bir köşesine götür**. Orada güvendedir ve geri almak için taşın sütununa geçebilir. Burada `h5-h8` kazanır; aceleci `c4-c5` ise yalnızca berabere yapar.
    Sonra taşı ilerlet. Sırasından saldırılırsa ileri, sütunundan saldırılırsa yana gider.
endgame_race_title = Dama yarışı
endgame_race_idea = **Son sıraya kalan adımları say: seninkileri ve Siyah'ınkileri.** Siyah'tan fazla adıma ihtiyacın yoksa hemen her zaman kazanırsın. **Öndeki taşınla koş.** Siyah da dama çıkabilir, çünkü dama ile taş tek damayı yener.
    Bir adım geride olmak bile çoğu zaman yeter. Burada Siyah önce dama çıksa da `b6-b7` kazanır; `g4-g5` ise bir adımı boşa harcar ve yalnızca berabere yapar.
endgame_two_men_title = Damaya karşı iki taş
endgame_two_men_idea = Bir taş alırsan oyun beraberedir. Ama taşlardan biri güvenle dama çıkarsa çoğu zaman kaybedersin. Bu yüzden **ilk sıranı koru**: daman oradan, köşeler dışında, dama çıkan taşı alır. **Köşeye yönelen taşın önünde dur.** İlk sıra yetmiyorsa çoğu zaman **bir taşa saldırmak** kurtarır.
    Burada `h6-h1` beraberliği korur. `h6-c6` arkadan saldırır ve kaybeder, çünkü taş dama çıkıverir.
endgame_chase_title = Damaya karşı dama ve taş
endgame_chase_idea = Bu konumların çoğu kayıptır. Geri kalanını kurtarmak için **her hamlede taşa saldır** ki Siyah damasını senin ilk sıranın bir köşesine götürmeye vakit bulamasın.
    En iyi yer **taşın hemen arkasıdır**, çünkü taş geriye doğru alamaz. Burada yalnızca `h4-c4` kurtarır. İlk sırayı koruyan `h4-h1` bile kaybeder.
endgame_federation_race_idea = Siyah dama çıkarsa beraberliği korur; bu yüzden önce sen dama çıkmalı, sonra taşı yakalamalısın. **Son sıraya kalan adımları say: seninkileri ve Siyah'ınkileri.** İki adım öndeysen hemen her zaman kazanırsın. Taş iki taşını da geçmişse ve adımlarınız eşitse artık geçtir.
    {"**"}Öndeki taşınla koş, yeni damanı da siyah taşın önüne geri getir.** Burada `b6-b7` kazanır; `g5-g6` ise bir adımı boşa harcar ve yalnızca berabere yapar.
endgame_squeeze_idea = Burada birer taş kalınca oyun beraberedir; dama feda edemezsin ve **iki dama tek damayı hemen hiç yenemez**. Tek dama, kenardan ve öbür damaların hizasından uzak durursa güvendedir.
    Ama kenardaki dama bazen tuzağa düşer. **Onu köşeye sür ve komşu iki köşeyi tut.** Burada `d1-a1` sonrasında yalnızca `a3-a8` kalır; `h3-h8` sonrasında da nereye giderse gitsin onu alırsın.
endgame_three_kings_title = Üç damaya karşı bir dama
endgame_three_kings_idea = Üç dama kazanır, çünkü birini feda edebilir. **Bir damayı köşeye koy, bir başkasını o kenardan bir kare içeride**, siyah damanın hizasında **yem olarak ver**. Burada `b2-f2` Siyah'ı `f6xf1` oynamaya zorlar, köşedeki daman da geri alır: `a1xg1`.
    Siyah köşeye saklanırsa **komşu iki köşeyi tut**. Sonra nereye giderse gitsin onu alırsın.
endgame_last_man_title = Son taş
endgame_last_man_idea = Son taşının beraberliğe iki yolu var: **bir taş almak**, böylece birer taş kalır, ya da **dama çıkmak**.
    İki siyah taşı da geçtiyse son sıraya kalan adımları say. **Siyah'ın öndeki taşından en çok bir adım gerideysen beraberliği korursun.** Burada sana üç, Siyah'a iki adım gerekiyor: `f5-f6` kurtarır, yana giden `f5-e5` kaybeder.
endgame_three_men_title = Damaya karşı üç taş
endgame_three_men_idea = Bir taş alırsan beraberlik güvendedir, çünkü iki taş bir damayı hemen hiç yenemez. Ama üç taştan biri güvenle dama çıkarsa çoğu zaman kaybedersin. Bu yüzden **ilk sıranı koru**: daman oradan, köşeler dışında, dama çıkan taşı alır. **Köşeye yönelen taşın önünde dur.** İlk sıra yetmiyorsa çoğu zaman **bir taşa saldırmak** kurtarır.
    Burada `h6-h1` beraberliği korur. `h6-c6` arkadan saldırır ve kaybeder, çünkü taş dama çıkıverir.
