typed_which_reading = لم أتأكد مما تعنيه بقولك { $words }، فلم أفعل شيئًا بعد. ماذا تقصد؟
typed_did_you_mean = هل تقصد { $meant }؟
typed_ask_for_move = أي نقلة؟ اضغط على قطعة، أو اكتب النقلة هكذا: `/move e3-e4`.
typed_ask_for_code = ما رمز الدعوة؟ رُدّ على هذه الرسالة بالرمز أو برابطه.
typed_for_you_alone = جواب { $command } لك وحدك. اضغط لتراه.
typed_button_show = اعرضه لي
