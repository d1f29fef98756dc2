## Komut ve düğmeleri

about_rules = Kurallar: her biri diyagramlı kısa bir sayfada
about_rules_topic = Okumak istediğin kural
rulebook_heading = 📖 **{ $title }** ({ $number }/{ $count })
rulebook_not_found = Bununla ilgili bir sayfam yok. Aşağıdaki listeden birini seç.
rulebook_menu = Başka bir sayfaya git
rulebook_button_open = Kural: { $title }
rulebook_button_compare = Karşılaştır: { $name }
rulebook_button_quiz = Kendini test et
rule_set_name = { $rules ->
        [federation] Federasyon kuralları
       *[plyyard] Standart kurallar
    }
rulebook_rule_sets_note = ℹ️ Standart kurallar ile federasyon kuralları (Türk Daması Federasyonunun kuralları) üç küçük noktada ayrılır.

## Sayfalar. Diyagramlarındaki kareleri anarlar.

rulebook_board_title = Tahta ve oyun sırası
rulebook_board = Türk damasında açık ya da koyu, **64 karenin hepsi** kullanılır. İki tarafın da ikinci ve üçüncü sırasında 16 taşı vardır.
    Beyaz başlar, sonra sırayla oynanır. Sıran gelince kendi taşlarından birini oynarsın: ya taşını sürersin ya da taş alırsın. Pas geçilmez.
rulebook_notation_title = Hamle yazmak
rulebook_notation = Her kare, sütununun harfi ve sırasının rakamıyla anılır. Hamle **kendi taşının karesiyle başlar**.
    Taş almayan hamle `b3-b4` diye yazılır. Taş alırken konduğun kareleri sıralarsın; buradaki hamle `f3xf5xd5`. Tek bir alış uyuyorsa başlangıç ve bitiş yeter.
    Bir taşın nereye gidebileceğini görmek için yalnızca karesini yaz.
rulebook_men_title = Yoz taş nasıl gider
rulebook_men = Yoz taş, yani henüz dama olmamış taş, **bir kare ileri, sola ya da sağa** gider; gittiği kare boş olmalıdır. d4'teki taş d5, c4 ya da e4'e gidebilir.
    Taş almak için bile olsa asla geri gitmez.
rulebook_captures_title = Yoz taş nasıl alır
rulebook_captures = Yoz taş, **önündeki ya da yanındaki rakip taşın üzerinden** hemen arkasındaki boş kareye atlar. Üzerinden atlanan taş tahtadan kalkar.
    Burada d4'teki taş c4, d5 ya da e4'ü alabilir. Gerisinde kalan d3'ü alamaz.
rulebook_diagonals_title = Çapraz yok
rulebook_diagonals = İngiliz damasının ve uluslararası damanın aksine **her şey sıralar ve sütunlar boyunca gider**. Ne yoz taş ne de dama çapraz gider ya da çapraz alır.
    Yani d4'teki taş e5'in üzerinden f6'ya atlayamaz. Bu iki taş birbirini hiç tehdit etmez.
rulebook_blocked_title = Yolu ne kapatır
rulebook_blocked = Taş **yalnızca boş kareye konar** ve bir atlayışta tek bir rakip taşın üzerinden geçilir.
    Bu yüzden b3, b4'teki kendi taşının üzerinden atlayamaz; f3 de f4'ü alamaz, çünkü hemen arkasında f5 var. Art arda duran iki taş o doğrultuda birbirini korur.
rulebook_compulsory_title = Taş almak zorunlu
rulebook_compulsory = Taşlarından biri taş alabiliyorsa, zararına bile olsa **almak zorundasın**.
    Burada Beyaz `b3-b4` oynayamaz. Tek geçerli hamle `f4xf6`.
rulebook_chains_title = Almaya devam
rulebook_chains = Bir atlayıştan sonra **aynı taş alabildiği sürece almaya devam eder**; köşe de dönebilir. Alınacak taş kalmayınca hamle biter. Burada `c2xc4xe4xe6` tek bir hamledir.
    Alınan her taş hemen tahtadan kalkar; karesi hamlenin geri kalanında boştur.
rulebook_majority_title = En çok taşı almak
rulebook_majority = Bütün alışların içinden **en çok taş alanı** oynamalısın. Dama da yoz taş gibi tek taş sayılır. Sayılar eşitse seçim senin.
    Burada `g3xg5xe5` iki taş alıyor; bu yüzden Beyaz `b3xb5` ile damayı alamaz.
rulebook_crowning_title = Dama olmak
rulebook_crowning = Son sıraya ulaşan taş **dama olur**. Taş almadan ulaştıysa hamle orada biter.
    { $rules ->
        [federation] Federasyon kurallarında, oraya taş alarak ulaşan taş **hamle bitene kadar yoz kalır**. Ancak hemen yanındaki bir taşı alarak devam edebilir. Burada hamle `c6xc8` ile biter; f8 çok uzakta.
       *[plyyard] Standart kurallarda, oraya taş alarak ulaşan taş **hemen dama olur ve dama olarak almaya devam eder**. Burada f8'i de almak zorunda, örneğin `c6xc8xg8` ile.
    }
rulebook_kings_title = Dama nasıl gider
rulebook_kings = Dama, satrançtaki kale gibi, **sırası ya da sütunu boyunca istediği kadar** gider; geri de gidebilir. Önüne çıkan taş onu durdurur; burada g4 gibi.
    Asla çapraz gitmez.
rulebook_king_captures_title = Dama nasıl alır
rulebook_king_captures = Dama, sırasında ya da sütununda tek duran bir rakip taşı **her uzaklıktan** alır ve bir sonraki taşa kadar **arkasındaki herhangi bir boş kareye konar**. Burada d4'ü alıp e4, f4 ya da g4'e konar.
    Bu karelerin birinden almaya devam edebiliyorsa oraya konup devam etmek zorundadır.
rulebook_turning_title = Geri dönüş yok
rulebook_turning = Dama iki atlayış arasında düz devam edebilir ya da köşe dönebilir, ama **geldiği yöne geri dönemez**.
    Burada önce b4'ü, sonra geri dönüp f4'ü alamaz. d6'yı alır ve f7'ye döner, örneğin `d4xd7xg7` ile.
rulebook_winning_title = Kazanmak
rulebook_winning = Rakibinin **taşı kalmazsa ya da sırası geldiğinde hamlesi yoksa** kazanırsın. Aynı anda bir beraberlik koşulu oluşsa bile galibiyet geçerlidir.
    Burada sıra Siyahta ve Siyah kaybetti: h4'teki taş ne gidebiliyor ne de atlayabiliyor.
rulebook_draws_title = Beraberlik
rulebook_draws = Oyun anlaşmayla ya da **taş alınmadan ve damaya çıkılmadan geçen { $quiet_limit } yarım hamleden** sonra berabere biter. Yarım hamle, tek tarafın hamlesidir.
    { $rules ->
        [federation] Federasyon kurallarında, buradaki gibi **iki tarafın da birer taşı kalınca** (gayyım) ve **aynı konum üçüncü kez oluşunca** da oyun berabere biter.
       *[plyyard] Standart kurallarda başka beraberlik yoktur. Buradaki gibi birer taş kalsa da, konum tekrarlansa da **oyun sürer**.
    }
rulebook_rule_sets_title = İki kural türü
rulebook_rule_sets = Standart kurallar Ply Yard'ın oyun rehberine dayanır. `/play` ile federasyon kurallarını, yani Türk Daması Federasyonunun (TÜDAF) kurallarını da seçebilirsin. Aralarında üç fark vardır.
    • **Taş alırken son sıraya ulaşmak.** Standart: taş dama olarak devam eder. Federasyon: yoz taş olarak devam eder, hamle bitince dama olur.
    • **Birer taş kalması.** Standart: oyun sürer. Federasyon: beraberlik.
    • **Aynı konumun üçüncü kez oluşması.** Standart: oyun sürer. Federasyon: beraberlik.
    { $rules ->
        [federation] Diyagram **federasyon kurallarına** göre: `b6xb8` bir taş alıyor. Standart kurallarda yeni dama dört taş alırdı.
       *[plyyard] Diyagram **standart kurallara** göre: `b6xb8xg8xg4xc4` dört taş alıyor. Federasyon kurallarında hamle b8'de biterdi.
    }
