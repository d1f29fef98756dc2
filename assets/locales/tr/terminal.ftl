terminal_welcome = { $plain ->
        [yes] `e3-e4` gibi bir hamle, bir seçeneğin numarasını, `/help` ya da `/quit` yaz.
            Tahtada w ve b Beyaz ile Siyah'ın taşları, W ve B ise damalarıdır.
       *[no] `e3-e4` gibi bir hamle, bir seçeneğin numarasını, `/help` ya da `/quit` yaz.
    }
terminal_help = **Terminalde**
    Hamleni doğrudan yaz; bir düğmeye numarasını ya da adını yazarak bas.
    Seçenekler komuttan sonra gelir: `/play level:3 colour:black`. Tab tamamlar.
    `/play opponent:Bob` bu klavyede iki kişilik bir oyun başlatır.
    `/as Bob` klavyeyi devreder.
    `/quit` çıkar. Oyunların her hamleden sonra kaydedilir.
terminal_not_understood = Bu bir hamle, seçenek ya da komut değil. `e3-e4` gibi bir hamle ya da `/help` dene.

## Commands

terminal_no_command = { $name } diye bir komut yok. `/help` hepsini gösterir.
terminal_no_parameter = { $count ->
        [0] { $command } seçenek almaz; { $word } olmadan yaz.
       *[other] { $command } komutunda { $word } için yer yok. Seçenekleri şunlar: { $names }.
    }
terminal_given_twice = { $name } iki kez verilmiş.
terminal_needs_value = { $name } için bir değer gerekli: { $about }
terminal_not_one_of = { $name } için { $value } geçerli değil. Şunlardan birini seç: { $values }.
terminal_not_in_range = { $name }, { $least } ile { $most } arasında bir tam sayı olmalı.
terminal_open_quote = Bir tırnak işareti açılmış ama kapatılmamış.

## Choices

terminal_pick_several = { $prompt } (bir ya da daha çok numara)
terminal_no_choice = { $count ->
        [0] Şu anda seçilecek bir şey yok. `/board` oyunu gösterir.
       *[other] Bu numara son seçenekler arasında yok.
    }
terminal_one_choice = Burada yalnızca bir numara seç.

## People

terminal_seated = Klavye başında { $name } var.
terminal_as_whom = Klavyeyi kimin alacağını yaz, örneğin `/as Bob`. Buradaki ilk oyuncu: { $owner }.
terminal_not_the_ai = Dama hamlelerini kendi yapar. Başka bir ad seç.

## Files

terminal_saved = Kaydedildi: { $path }
terminal_not_saved = { $name } bu klasöre kaydedilemedi: { $cause }
