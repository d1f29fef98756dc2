about_settings_timezone = Saat dilimin ya da şehrin; yazdığın saatler ve günün bulmacası için
about_admin_timezone = Kulübün saat dilimi ya da şehri; günün bulmacası ve dilim seçmemiş üyeler için
setting_timezone = Saat dilimi
zone_setting =
    Saat dilimi (`timezone`): { $zone }{ $follows_server ->
         [yes] {" "}(buranın varsayılanı)
        *[no] {""}
    }
zone_unset = seçilmedi
zone_with_time = { $zone }, şu an { $time }
zone_pick = Saati seninkiyle aynı olan şehri seç. Başka bir şehir için { $command } gibi bir komut gönder.
zone_unknown = { $place } diye bir saat dilimi ya da şehir bilmiyorum. Yakınındaki büyük bir şehri ya da `Europe/Istanbul` gibi bir ad dene.
zone_which = Bu adda birden çok yer var. Hangisinin saati doğru?
zone_question =
    Hangi saat dilimindesin? Bunu bir kez soruyorum, sonra komutuna devam edeceğim.
    Saati seninkiyle aynı olan şehre dokun, bana başka bir şehir yaz ya da `/settings` içinde `timezone` seç.
zone_confirm = Saatin bu mu? Devam etmek için dokun.
zone_question_is_closed =
    { $has_zone ->
         [yes] Saat dilimin kaydedildi.{" "}
        *[no] {""}
    }Bu soru artık açık değil. Komutun çalışmadıysa yeniden gönder.
zone_which_time = Bu birden çok anlama gelebilir, henüz bir şey yapmadım. Hangi zamanı kastediyorsun?
zone_no_time_of_day = Saat kaçta? Günün yanına yaz, örneğin `yarın 19:00`.
zone_time_is_span = Bu bir saat aralığına benziyor. Ne zaman başlasın? Yalnızca onu yaz, örneğin `10:00`. Saat farkı `10:00 UTC-5` diye yazılır.
zone_understood = Yani { $when }, { $zone } saatiyle.
zone_local_time =
    { $weekday ->
         [1] Pazartesi
         [2] Salı
         [3] Çarşamba
         [4] Perşembe
         [5] Cuma
         [6] Cumartesi
        *[7] Pazar
    } { $date } { $time }
zone_next_daily =
    Sıradaki: { $when }.{ $has_zone ->
         [yes] {""}
        *[no] {" "}Senin saatinle gece yarısı gelmesi için `/settings` içinde saat dilimini seç.
    }
