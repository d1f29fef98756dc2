## Kurs

about_learn = Oyunu tahtada kısa derslerle öğren
course_welcome = 👋 Bu { $count } kısa ders yaklaşık on dakika sürer. Beyazlar sende. İstediğin an ara ver: `/learn` seni kaldığın yere getirir, oyunların da etkilenmez.
course_heading = **Ders { $number }/{ $count }: { $title }** · { $stage }
course_stage_understand = Kuralları anla
course_stage_compare = Hamleleri karşılaştır
course_stage_replay = Yeniden oyna ve kontrol et
course_contents = **Derslerin**
course_stage_progress = • { $stage }: { $passed }/{ $count }
course_menu = Bir ders seç
course_reply = ✅ { $route }. Siyah { $reply } ile karşılık veriyor.
course_solved = ✅ { $route }. { $summary }
course_mistake = { $route } geçerli bir hamle ama burada istenen o değil. Bir daha dene.
course_punished = { $route } geçerli bir hamle ama ardından Siyah { $reply } ile { $count } taş alır. Bir daha dene.
course_hint = 💡 { $route } oyna.
course_no_move_wanted = Orada hamle bekleyen bir ders yok. `/learn` ile devam et ya da `/board` ile oyununa dön.
course_finished = 🎓 **Kursu bitirdin.** İlk oyununa hazır mısın? Kolay bir rakiple başla; gerekirse `/hint` ve `/undo` yanında.
course_button_try = Peki ya { $route }?
course_button_hint = İpucu
course_button_lessons = Bütün dersler
course_button_next = Sonraki ders
course_button_game = 1. seviyede oyna

## İki tahtaya da uyan yazılı hamle

course_where_to_play = Bu hamle hem { $is_lesson ->
        [yes] dersine
       *[no] bulmacana
    } hem de bir oyununa uyuyor. Nerede oynamak istersin?
course_button_here = { $is_lesson ->
        [yes] Derste
       *[no] Bulmacada
    }

## Kuralları anla

course_steps_title = İleri ve yana
course_steps_forward = Yoz taş, yani henüz dama olmamış taş, bir kare gider ve asla çapraz gitmez. **e3'teki taşı düz ileri oyna.** Önce taşı, sonra hedefini seç.
course_how_to_type = İstersen `/move e3-e4` de yazabilirsin.
course_steps_sideways = Yoz taş sola ya da sağa da gidebilir. **e4'teki taşı yana oyna.**
course_steps_summary = Yoz taş ileri, sola ya da sağa gider; asla geri gitmez.
course_jump_title = İlk taşını al
course_jump = Taş almak için rakip taşın üzerinden arkasındaki boş kareye atlarsın. d4'teki taşının çevresinde üç siyah taş var ama yalnızca biri alınabilir. **Onu al.**
course_jump_summary = Yoz taş, gittiği yönlerde taş alır. e5 çaprazda, d3 ise geride kaldığı için güvendeydi.
course_duty_title = Kaçış yok
course_duty = Dört taşın var ama **burada tek bir geçerli hamle var. Onu bul.**
course_duty_summary = Alabiliyorsan almak zorundasın. Rakibin de öyle; yakında bundan yararlanacaksın.
course_chain_title = Atlamaya devam
course_chain = Bir atlayıştan sonra aynı taş alabildiği sürece devam eder, köşe de döner. **Tek hamlede üç taş al.** Yazarak oynuyorsan konduğun her kareyi yaz.
course_chain_summary = Alış yarıda bırakılmaz. Her atlayıştan sonra öne ve iki yana bak.
course_crown_title = İlk daman
course_crown_step = Son sıraya ulaşan taş dama olur. **Taşlarından birini dama yap.**
course_crown_fly = Dama, sırası ya da sütunu boyunca istediği kadar gider; geri de gidebilir. **Onu c1'e kadar geri getir.**
course_crown_summary = Dama, satrançtaki kale gibi gider. Dama bile çapraz gidemez.
course_flight_title = Dama uzaktan alır
course_flight = Dama her uzaklıktan alır ve aldığı taşın arkasındaki herhangi bir boş kareye konar. **Damanla taş al.**
course_flight_summary = b7'ye de b8'e de konabilirdin. e5'teki taş hiç tehlikede değildi, çünkü çaprazdaydı.
course_corner_title = Köşeyi dön
course_corner = Dama iki atlayış arasında köşe dönebilir ama geldiği yöne dönemez. **İki taş al.**
course_corner_summary = g4'e konmak zorundaydın, çünkü alış yalnızca oradan sürüyor.
course_arrival_title = Alırken dama olmak
course_arrival =
    { $rules ->
         [federation] Burada federasyon kuralları geçerli: taş alırken son sıraya ulaşan taş hamle bitene kadar yoz kalır.
        *[plyyard] Standart kurallarda, taş alırken son sıraya ulaşan taş hemen dama olur.
    } **Alabildiğin her şeyi al.**
course_arrival_summary =
    { $rules ->
         [federation] f8'deki dama yoz taş için çok uzaktı. Standart kurallarda dama olarak devam edip onu da alırdın.
        *[plyyard] Yeni daman hemen almaya devam etti. Federasyon kurallarında hamle c8'de biterdi.
    }

## Hamleleri karşılaştır

course_most_title = Atlamadan önce say
course_most = İki taşın da alabiliyor. Hangisi kaç taş alıyor, say. **Kurallar hangisini istiyor?**
course_most_summary = Alabildiğin en çok taşı almalısın. Gözden kaçan çoğu zaman yana atlayıştır.
course_worth_title = Dama mı, iki taş mı?
course_worth = Bir alış Siyahın damasını, öteki iki yoz taşı alıyor. **Hangisini oynamak zorundasın?**
course_worth_summary = Yalnızca sayı önemlidir. Ne kadar istesen de dama tek taş sayılır.
course_equals_title = Seçim senin
course_equals = İki alış da birer taş alıyor, yani seçebilirsin. **Siyahın karşılık olarak taş alamayacağı alışı oyna.**
course_equals_summary = b4'te taşını b5 alırdı. Konacağın karenin bitişiğini hep kontrol et.
course_safety_title = Güvenli adım
course_safety = d4'teki taş üç kareye gidebilir; ikisinde Siyah onu alır. **Taş vermeyen bir hamle yap.**
course_safety_summary = Rakip taşın önünde ya da yanında duran taş, öbür tarafındaki kare boşsa tehlikededir.
course_landing_title = Konacağın yeri seç
course_landing = Daman d4'ü almak zorunda ve konabileceği dört kare var. **Güvende olacağı kareyi bul.**
course_landing_summary = Yoz taş da damayı alabilir. f4'te rakip taşlar yalnızca çaprazda kalıyor, oradan da zarar veremezler.

## Yeniden oyna ve kontrol et

course_opening_title = Kısa bir açılış
course_opening_first = Bir oyunun başını notasyon kâğıdından yeniden oyna. **Beyazın ilk hamlesi `e3-e4`. Oyna.**
course_opening_second = **Sıradaki hamle `d3-d4`. Oyna.**
course_opening_punish = Notasyon burada bitiyor. Siyahın son hamlesine bak: büyük bir hataydı. **Nedenini göster.**
course_opening_summary = Üç hamlede iki taş aldın ve damaya çıktın! İlerleyen taş arkasında boşluk bırakır.
course_sheet_title = Notasyonu kontrol et
course_sheet_first = Bu oyunu bir acemi yazmış. Her hamleyi kontrol et: geçerliyse oyna, değilse kuralların istediğini oyna. **Yazılan ilk hamle `g3-g4`.**
course_sheet_second = **Yazılan ikinci hamle `g4-g5`.** Geçerliyse oyna, değilse kuralların istediğini oyna.
course_sheet_third = **Yazılan son hamle `d5xb7`.** Geçerliyse oyna, değilse kuralların istediğini oyna.
course_sheet_summary = İki hatayı da buldun: alınmayan bir taş ve çapraz bir atlayış. Her hamleden önce sor: öne ya da yana taş alabiliyor muyum?
course_sacrifice_title = Bir ver, üç al
course_sacrifice_give = Siyah da almak zorunda; böylece bir siyah taşı istediğin yere çekebilirsin. **`c4-c5` fedasını oyna.**
course_sacrifice_take = Siyahın başka seçeneği yoktu. **Şimdi fedanın karşılığını al.**
course_sacrifice_summary = Bir taş verdin, üç taş aldın. Bu oyundaki kombinasyonların çoğu böyle işler.
course_finish_title = Son hamle
course_finish = Siyahın taşı ya da hamlesi kalmazsa kazanırsın. Siyahın son taşının nereye gidebileceğini kontrol et. **Tek hamlede kazan.**
course_finish_summary = Siyah ne gidebiliyor ne de atlayabiliyor; kazandın.
