## Komut ve konuları

about_quiz = Kurallar üzerine beş kısa soru ya da kanal için bilgi yarışması
about_quiz_topic = Çalışmak istediğin konu; seçmezsen karışık
about_quiz_public = Kanaldaki herkese tek bir soru sor
quiz_topic_mixed = Karışık
quiz_topic_basics = Temel bilgiler
quiz_topic_directions = Yönler
quiz_topic_legality = Geçerli mi, değil mi
quiz_topic_captures = Taş alışlarını görmek
quiz_topic_routes = Zorunlu alış
quiz_topic_landings = Damanın konacağı kare
quiz_topic_crowning = Alırken dama olmak
quiz_topic_endings = Oyunun sonu

## Tur ve herkese açık soru

quiz_heading = **Soru { $number }/{ $count }** · { $topic }
quiz_menu = Kareleri seç
quiz_verdict = { $is_right ->
        [yes] ✅ Bildin
       *[no] ❌ Olmadı
    }. Cevap: **{ $answer }**
quiz_score = 🏁 **{ $count } soruda { $right } doğru.**
quiz_flawless = Hiç hata yok!
quiz_to_practise = Şunlar artık daha sık çıkacak: { $topics }.
quiz_button_next = Sonraki soru
quiz_button_another_round = Bir tur daha
quiz_button_own_round = Kendi turunu başlat
quiz_moved_on = O soru artık açık değil. Turun şu an burada.
quiz_round_is_gone = O tur sona erdi.
quiz_pick_an_option = Sorunun altındaki seçeneklerle cevap ver. Oyununa dönmek için `/board` yaz.
quiz_public_heading = ❓ **Herkese bir soru** · { $topic } · Herkesin tek hakkı var; sonucunu yalnızca sen görürsün.
quiz_public_answered = Bu soruyu zaten cevapladın; ilk cevabın geçerli.
quiz_public_tally = Şimdiye kadar { $answered } cevapta { $solved } doğru.
quiz_public_expired = O soru kapandı: her soru { $days } gün açık kalır. Yenileri için `/quiz` yaz.

## Seçenekler

quiz_yes = Evet
quiz_no = Hayır
quiz_true = Doğru
quiz_false = Yanlış
quiz_only_plyyard = Yalnız standart
quiz_only_federation = Yalnız federasyon
quiz_both_rule_sets = İkisinde de
quiz_neither_rule_set = Hiçbirinde
quiz_goes_on = Oyun sürüyor
quiz_no_pieces = Kaybetti: taşı yok
quiz_no_moves = Kaybetti: hamlesi yok
quiz_drawn = Berabere

## Sorular

quiz_ask_claim = Doğru mu, yanlış mı? **{ $claim }**
quiz_ask_steps = **{ $square } karesindeki { $colour ->
        [white] beyaz
       *[black] siyah
    } { $kind ->
        [man] yoz taş
       *[king] dama
    } bu karelerden hangisine gidebilir?** { $several ->
        [yes] Birden fazlası doğru; hepsini işaretle.
       *[no] Yalnızca biri doğru.
    }
quiz_ask_victims = Tahtada tek bir rakip taş olduğunu düşün. **Bu karelerden hangisinde dursaydı { $square } karesindeki { $colour ->
        [white] beyaz
       *[black] siyah
    } { $kind ->
        [man] yoz taş
       *[king] dama
    } onu alabilirdi?** { $several ->
        [yes] Birden fazlası doğru; hepsini işaretle.
       *[no] Yalnızca biri doğru.
    }
quiz_ask_landings = { $square } karesindeki dama taş almak zorunda. **Bu karelerden hangisine konabilir?** { $several ->
        [yes] Birden fazlası doğru; hepsini işaretle.
       *[no] Yalnızca biri doğru.
    }
quiz_ask_legal = { $colour ->
        [white] Beyaz
       *[black] Siyah
    } { $route } oynamak istiyor. **Bu hamle geçerli mi?**
quiz_ask_must_capture = **{ $colour ->
        [white] Beyaz
       *[black] Siyah
    } şimdi taş almak zorunda mı?**
quiz_ask_most_taken = Sıra { $colour ->
        [white] Beyazda
       *[black] Siyahta
    }. **Tek hamlede en çok kaç taş alabilir?**
quiz_ask_compulsory = **{ $colour ->
        [white] Beyaz
       *[black] Siyah
    } bu hamlelerden hangisini oynamak zorunda?**
quiz_ask_goes_on = { $rules } geçerli. Bir taş { $route } ile son sıraya ulaşıyor. **Oradan almaya devam eder mi?**
quiz_ask_which_rules = Yoz bir taş, taş alarak son sıraya ulaşıyor. **{ $route } hangi kurallarda tam ve geçerli bir hamledir?**
quiz_ask_ending = { $rules ->
        [federation] Federasyon kuralları geçerli ve sıra
        [plyyard] Standart kurallar geçerli ve sıra
       *[either] Sıra
    } { $colour ->
        [white] Beyazda
       *[black] Siyahta
    }. { $quiet_plies ->
        [0] Son hamlede taş alındı.
       *[other] { $quiet_plies } yarım hamledir taş alınmadı, damaya çıkılmadı.
    } Bu konum { $occurrences ->
        [1] ilk
        [2] ikinci
       *[other] üçüncü
    } kez oluşuyor.
    {""}**{ $colour ->
        [white] Beyaz
       *[black] Siyah
    } için oyun ne durumda?**

## Gerekçeler

quiz_missed = Gözünden kaçan: { $squares }.
quiz_marked_wrongly = Yanlış işaretlenen: { $squares }.
quiz_why_man_steps = Yoz taş bir kare ileri ya da yana gider; geri ya da çapraz gitmez.
quiz_why_king_steps = Dama, sırası ya da sütunu boyunca istediği kadar gider; geri gidebilir ama çapraz gidemez.
quiz_why_man_victims = Yoz taş, hemen önündeki ya da yanındaki taşı, o taşın arkasında boş kare varsa alır.
quiz_why_king_victims = Dama, sırası ya da sütunu boyunca her uzaklıktan alır. Konacak bir kare gerektiği için o hattın en ucundaki taşı alamaz.
quiz_why_landings = Dama, sırası ya da sütunu boyunca dört yöne de alır ve aldığı taşın arkasında, bir sonraki taşa kadar herhangi bir boş kareye konar.
quiz_why_king_turns = Dama iki atlayış arasında düz devam edebilir ya da köşe dönebilir. Yalnızca geldiği yöne dönmesi yasaktır.
quiz_why_no_capture = Alınacak taş yok.
quiz_why_compulsory = Taş almak zorunlu: { $route } hamlesi { $count } taş alıyor; daha çok alan geçerli bir hamle yok.
quiz_why_crowning = **{ $name }:** { $rules ->
        [federation] taş hamle bitene kadar yoz kalır ve yalnızca hemen yanındaki taşı alabilir
       *[plyyard] taş hemen dama olur ve dama olarak alabiliyorsa devam eder
    }. Burada { $route } hamlesi { $count } taş alıyor.
quiz_why_no_pieces = { $colour ->
        [white] Beyazın
       *[black] Siyahın
    } taşı kalmadı; oyunu kaybetti.
quiz_why_no_moves = { $colour ->
        [white] Beyazın
       *[black] Siyahın
    } son taşı ne gidebiliyor ne de atlayabiliyor. Hamlesi kalmayan kaybeder; pat yoktur.
quiz_why_way_out = Taş sıkışmış görünüyor ama hâlâ bir hamlesi var: { $route }.
quiz_why_no_progress = Taş alınmadan ve damaya çıkılmadan { $limit } yarım hamle geçerse, kimin taşı fazla olursa olsun oyun berabere biter.
quiz_why_not_yet = Oynanacak hamle var; beraberlik için taş alınmadan ve damaya çıkılmadan { $limit } yarım hamle geçmesi gerekir.
quiz_why_one_each = { $rules ->
        [federation] Federasyon kurallarında birer taş kalınca oyun hemen berabere biter. Standart kurallarda sürerdi.
       *[plyyard] Standart kurallarda birer taş kalsa da oyun sürer. Federasyon kurallarında berabere biterdi.
    }
quiz_why_repetition = { $rules ->
        [federation] Federasyon kurallarında aynı konum üçüncü kez oluşunca oyun berabere biter, daha önce değil.
       *[plyyard] Standart kurallarda konum tekrarı oyunu bitirmez. Federasyon kurallarında üçüncü tekrar beraberliktir.
    }

## Temel bilgiler: doğru önerme, yanlış önerme ve gerekçe

quiz_start_truth = Bu oyunun ilk hamlesini Beyaz yaptı.
quiz_start_mistake = Bu oyunun ilk hamlesini Siyah yaptı.
quiz_start_reason = Oyuna her zaman Beyaz başlar, örneğin `e3-e4` ile.
quiz_colours_truth = Taşlar açık ve koyu karelerde durur.
quiz_colours_mistake = Taşlar yalnızca koyu karelerde durur.
quiz_colours_reason = 64 karenin hepsi kullanılır; renklerinin bir anlamı yoktur. İki taraf da iki dolu sırayla başlar.
quiz_skipping_truth = Beyaz f5'i almak zorunda, başka hamle yapamaz.
quiz_skipping_mistake = Beyaz f5'i almayıp başka bir hamle yapabilir.
quiz_skipping_reason = Taş almak zorunludur. Alınacak taş varken taş almayan bir hamle yapılamaz.
quiz_kings_truth = Dama istediği kadar gider ama asla çapraz gitmez.
quiz_kings_mistake = Dama istediği kadar gider, üstelik çapraz da gider.
quiz_kings_reason = Dama yalnızca sıralar ve sütunlar boyunca gider. İngiliz damasında bir kare çapraz, uluslararası damada ise istediği kadar çapraz gider.
quiz_family_truth = Bazı dama türleri çaprazlar olmadan oynanır.
quiz_family_mistake = Bütün dama türlerinde taşlar çapraz gider.
quiz_family_reason = İngiliz daması ve uluslararası dama çapraz oynanır; Türk daması ise sıralar ve sütunlar üzerinde: yoz taş ileri ya da yana gider.
quiz_halma_truth = Çin damasının aksine, üzerinden atlanan taş tahtadan kalkar.
quiz_halma_mistake = Çin damasında olduğu gibi, üzerinden atlanan taş yerinde kalır.
quiz_halma_reason = Çin daması (Sternhalma) bir yarıştır; atlayışlar taş almaz. Burada ise her atlayış bir taş alır ve kendi taşının üzerinden atlayamazsın.
quiz_diagonal_truth = f6 boş olsa da d4'teki taş e5'i alamaz.
quiz_diagonal_mistake = f6 boş olduğu için d4'teki taş e5'i alır.
quiz_diagonal_reason = Bu atlayış çapraz olurdu; bu oyunda çapraz yoktur. Taş yalnızca c4, d5 ya da e4'e gidebilir.
