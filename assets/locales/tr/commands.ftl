## Commands and their parameters: at most 100 characters each

about_play = Yapay zekâya karşı oyna veya birine meydan oku
about_play_opponent = Rakibin; seçmezsen yapay zekâyla oynarsın
about_play_level = Yapay zekânın seviyesi: 1 (acemi) ile 6 (tam güç) arası
about_play_strength = Yapay zekânın gücü: 1 (en kolay) ile 20 (en zor) arası
about_play_adaptive = Yapay zekânın gücünü bot seçsin: kazanınca artar, kaybedince azalır
about_play_colour = Rengin; Beyaz başlar
about_play_rules = Hangi kurallarla oynansın
about_play_position = FEN olarak başlangıç konumu, örneğin W:Wa2,Kb3:Ba7
about_play_days = İnsanlar arasında hamle başına gün, 1 ile 14 arası (varsayılan 3)
about_play_rated = Oyun puanlı olsun mu; puanlı oyunda ipucu yoktur
about_play_thread = Oyun için ayrı bir alt başlık açılsın mı
about_play_open = Herkes kabul edebilsin; botla özel sohbette yabancılar da, ve adını görürler
about_game = Burada birden çok oyunun varsa hangisi
about_move = Hamle yap
about_move_move = Örneğin e3-e4 veya d4xd6; tek kare, o taşın gidebileceği yerleri gösterir
about_board = Bir oyunun tahtasını göster
about_moves = Geçerli hamleleri listele
about_history = Oyunu hamle hamle incele
about_plan = Varyant dene, koşullu hamle kaydet
about_hint = İpucu al
about_undo = Son hamleni geri al veya bunu iste
about_draw = Beraberlik teklif et veya teklifi kabul et
about_resign = Pes et
about_export = Oyunu FEN, PDN veya GIF olarak al
about_export_format = Ne aktarılsın; seçmezsen PDN dosyası
about_games = Tüm açık oyunların veya biten oyunların
about_profile = Bir oyuncunun puanını, sonuçlarını ve ilerlemesini göster
about_profile_player = Kimin profili; seçmezsen seninki
about_leaderboard = Buradaki en iyi oyuncular
about_settings = Dilini, bildirimlerini ve tahtanı seç
about_settings_language = Sana özel yanıtların dili
about_settings_notices = Sıranın sende olduğu nerede bildirilsin
about_settings_board = Tahta sana nasıl gösterilsin
about_settings_confirm = İnsanlara karşı dokunarak seçilen hamleyi önce görüp onayla
about_settings_autoplay = Tek geçerli hamlen varsa kendiliğinden oynansın
about_settings_challenges = Başkaları sana meydan okuyabilsin mi
about_settings_adaptive = Zorluk seçmediğinde yapay zekâ kendini sana göre ayarlasın mı
about_settings_block = Artık sana meydan okuyamayacak kişi
about_settings_unblock = Sana yeniden meydan okuyabilecek kişi
about_admin = Kulüp varsayılanlarını ve oyunları yönet
about_admin_rules = Yeni oyunların kuralları
about_admin_level = Yapay zekânın varsayılan seviyesi, 1 ile 6 arası
about_admin_strength = Yapay zekânın varsayılan gücü, 1 ile 20 arası
about_admin_threads = İnsanlar arası oyunlara alt başlık açılsın mı
about_admin_ai_threads = Yapay zekâya karşı oyunlar için alt başlık açılsın mı
about_admin_language = İnsanlar arası yeni oyunların dili
about_admin_puzzle = Günün bulmacasını bu kanala gönder veya durdur
about_admin_end = Sonuçsuz bitirilecek oyun
about_admin_void = Sonucu iptal edilecek bitmiş oyun
about_admin_void_player = Buradaki tüm sonuçları iptal edilecek kişi
about_admin_bar = Burada artık oynayamayacak kişi
about_admin_unbar = Burada yeniden oynayabilecek kişi
about_help = Dama ile nasıl oynanır
about_forget = Saklanan verilerini sil

## Their choices

choice_white = Beyaz
choice_black = Siyah
choice_random = Rastgele
rules_plyyard = Standart kurallar: taş alırken dama olan taş, dama olarak devam eder
rules_federation = Federasyon kuralları: hamle bitince dama olunur; birer taş veya üçüncü tekrar beraberliktir
choice_fen = FEN: konum
choice_pdn = PDN: dosya olarak tüm oyun
choice_gif = GIF: animasyon olarak tüm oyun
choice_auto = Otomatik
choice_english = English
choice_german = Deutsch
choice_turkish = Türkçe
choice_arabic = العربية
choice_in_channel = Kanalda
choice_direct = Özel mesajla
choice_off = Bildirim yok
choice_wood = Ahşap
choice_contrast = Yüksek kontrast
choice_text = Metin

## Help

help_opening =
    {"**"}Dama ile Türk daması oyna.** Taşlar düz gider, çapraz gitmez. Taş almak zorunludur ve en çok taş alan yol seçilir.
    Hamle için tahtanın altında bir hamleye ya da önce taşa, sonra gideceği kareye dokun. `/move` de olur. { $prompts ->
         [yes] Bir arkadaşına meydan okumak için `/play` komutunda `opponent` seç.
        *[no] `/play` ile bir arkadaşını da davet edebilirsin.
    }
help_privacy = Gizlilik politikası: { $link }
help_in_short = Türk daması oynuyorum. `/play` oyun başlatır, `/learn` kuralları öğretir, `/help` gerisini gösterir. Hamle için tahtanın altındaki düğmelere dokun ya da beni etiketleyip `e3-e4` gibi bir hamle yaz.
