battle-title = 전투: { $name }
battle-fight = 싸운다
battle-you = 나
battle-throw = 잡히는 대로 던진다
battle-missile = 던지기: { $name } (피해 { $damage })
battle-guard = 막기
battle-rules = 알맞은 물건을 던지면 공격을 끊는다. 던진 것은 한 턴 쉰다. 막으면 피해가 4분의 1이 되고 다음 던지기가 두 배가 된다.
battle-hit = { $text } (피해 { $damage })
battle-healed = { $text } (상대 HP +{ $amount })
battle-teeters = HP가 딱 0. 비틀거리다가... 버틴다. 한 방만 더!
battle-stopped = 상대의 공격을 끊었다!
battle-struck = { $text } (내 HP -{ $damage })
battle-guarded = 몸을 웅크려 피해를 줄였다. (내 HP -{ $damage }) 다음 던지기는 두 배다.

## 보너스 스테이지: 사다리 아래

battle-bonus = 보너스 스테이지
battle-bonus-shut = 첫 탈출 후 열림
battle-bonus-refused = 보너스 스테이지는 첫 탈출 뒤에 열립니다. 아무 방이나 하나 탈출하고 오세요. 사다리는 어디 안 갑니다.
battle-foot = 카페 사다리가 카페 건물보다 한참 높다. 모두 { $rungs }칸인데 칸마다 뭔가 살고 있다. 이길 때마다 고냐 스톱이냐를 고른다. 내려오면 상금을 받고(꼭대기는 { $amount }), 떨어지면 빈손이다.
battle-terms = 오늘 남은 상금 도전 { $count }번, 합쳐서 최대 { $amount }
battle-terms-spent = { $time }까지는 새 도전에 상금이 없습니다. 순위와 등급은 그대로 인정됩니다.
battle-bag-holds = 가방: { $things }
battle-bag-empty = 비어 있음
battle-start = 사다리 오르기
battle-resume = 이어 하기: { $rung }번째 칸
battle-shop = 가방에 넣을 물건 사기
battle-board = 순위표 보기
battle-best = 내 기록: { $figures }
battle-leave = 저장하고 나가기
battle-give-up = 이번 도전 포기
battle-give-up-confirm = 쌓인 상금까지 모두 포기할까요? 도전 횟수는 돌려받지 못합니다.
battle-given-up = 사다리도 마음도 내려놓았다.
battle-pack = 가방 싸기
battle-pack-count = { $most }개 중 { $count }개를 챙겼습니다. 도전마다 한 번씩 쓸 수 있고, 써도 없어지지 않습니다.
battle-pack-question = 넣거나 뺄 물건을 고르세요.
battle-packed = [챙김]
battle-spare = 두고 감
battle-bag-full = 가방에는 { $most }개까지만 들어갑니다. 먼저 하나를 빼세요.
battle-rules-title = 게임 방법
battle-column-prize = 상금
battle-lesson =
    둘째 칸부터는 괴물마다 뜨끈, 축축, 끈적, 요란 가운데 '질색'하는 것과 '좋아'하는 것이 하나씩 숨어 있다. 도전할 때마다 바뀐다.

    던질 물건 넷은 성질이 두 가지씩이다. 피해는 보통 { $plain }, 질색하는 성질이면 { $feared }. 좋아하는 성질이면 상대 HP가 { $liked } 오르고, 둘 다면 그냥 { $plain }. 던진 것은 한 턴 쉰다.

    소문은 단서다. 온탕을 무서워한다면 뜨끈 아니면 축축을 질색하는 것이다.

    다음 공격과 그것을 반으로 줄이는 성질은 미리 보인다. 하지만 공격은 턴마다 세지고 내 HP는 다음 칸까지 이어진다. 그냥 맞고 세게 치는 편이 나을 때도 있다.
battle-stakes = 괴물은 HP가 0 아래로 내려가야 쓰러지고, 나는 0이면 떨어진다. 이긴 뒤 스톱하면 상금과 기록이 남고, 고를 하면 둘 다 건다. 상금은 하루 첫 { $count }번의 도전에만, 합쳐서 { $amount }까지 나온다. 가방 속 물건은 던지는 것만 턴을 쓴다.

## 도전

battle-rung-title = { $rung }/{ $rungs }칸: { $name }
battle-landing-title = { $rung }칸 돌파. 다음은 { $name }
battle-gateau = 맨 아래 칸에 탕비실의 그 케이크가 크림을 새로 바르고 앉아 있다. 반격은 안 한다. 그냥 안 비킬 뿐이다. HP를 0 아래로 떨어뜨리자!
battle-flurry = 쓰러질 때까지 계속 던진다
battle-choice = { $kept }에서 스톱? { $hoped }을 노리고 고?
battle-choice-unpaid = { $rung }칸 기록에서 스톱? 다 걸고 고?
battle-on = 고! 올라간다
battle-rest = 고! 숨을 돌리고 간다 (HP +{ $amount })
battle-take = 고! 쉬는 대신 줍는다: { $name }
battle-stop = 스톱. { $amount }을 받고 내려간다
battle-stop-unpaid = 스톱. 내려간다
battle-rumours =
    소문: { $dread }
    소문: { $love }
battle-findings = 알아낸 것: 질색 { $fears } · 좋아함 { $likes }
battle-findings-paired = 알아낸 것: 질색과 좋아함은 { $a }·{ $b } 한 쌍, 아니면 { $c }·{ $d } 한 쌍
battle-or = { $one }/{ $other }
battle-coming = 다음 공격 { $damage }. { $quality }한 것을 던지면 절반.
battle-coming-whole = 다음 공격 { $damage }. 줄일 수 없다.
battle-coming-shielded = 뚜껑을 들었다. 마음껏 던지자.
battle-countdown = { $signal } (재부팅까지 { $turns }턴)
battle-trade = 피해 { $deals }, 내 HP -{ $takes }
battle-trade-wins = 피해 { $deals }, 승리!
battle-trade-fatal = 피해 { $deals }, 못 끝내면 추락
battle-feared = { $text } 질색을 한다! (피해 { $damage })
battle-liked = { $text } 이런, 좋아한다. { $amount ->
        [0] (피해 없음)
       *[other] (상대 HP +{ $amount })
    }
battle-grazed = 덕분에 공격이 빗맞았다. (내 HP -{ $damage })
battle-walloped = 공격을 고스란히 맞았다. (내 HP -{ $damage })
battle-shielded = 뎅! 뚜껑이 대신 맞았다. 귀만 좀 먹먹하다.
battle-regrew = 추가 서류가 접수되었다. (상대 HP +{ $amount })
battle-revealed = "숨 크게 쉬어 보세요." 속이 훤히 들린다.
battle-mauled = 캔을 딴다. 고양이가 최단 거리로 달려온다. 그 직선 위에 괴물이 있었다. (피해 { $damage })
battle-rested = 사다리에 걸터앉아 인생을 돌아본다. (내 HP +{ $amount })
battle-took = 이번 도전에서 쓸 물건을 주웠다: { $name }
battle-mended = { $thing ->
        [flask] 사흘 고은 국물이다. 뼈가 도로 붙는다.
       *[plaster] 공룡 그림이 있다. 벌써 다 나은 것 같다.
    } (내 HP +{ $amount })
battle-climbed-down = { $rung }번째 칸에서 내려온다. 박수 칠 때 떠나는 뒷모습이다.
battle-fell = 올라온 칸들과 하나하나 다시 인사하며 떨어진다. 상금 { $amount }은 위에 두고 왔다.
battle-fell-cushioned = 우산이 펴진다. 상금은 절반을 건졌고 체면은 못 건졌다.
battle-fell-unpaid = 올라온 칸들과 하나하나 다시 인사하며 떨어진다. 추락은 기록에 남지 않는다.
battle-new-best = 내 최고 기록입니다.
battle-top = 사다리 정복!
battle-top-hp = 남은 HP { $hp }
battle-quality = { $quality ->
        [hot] 뜨끈
        [wet] 축축
        [sticky] 끈적
       *[loud] 요란
    }

## 물건

battle-thing = { $thing ->
        [tea] 어묵 국물
        [syrup] 식혜
        [rattle] 탬버린
        [popcorn] 뻥튀기
        [plaster] 반창고
        [lid] 냄비 뚜껑
        [balloon] 물풍선
        [horn] 꽹과리
        [potato] 군고구마
        [flypaper] 끈끈이
        [stethoscope] 청진기
        [flask] 곰탕 보온병
        [pan] 프라이팬
        [umbrella] 우산
        [helmet] 안전모
       *[tuna] 참치 캔
    }
battle-thrown = { $thing ->
        [tea] 어묵 국물, 종이컵 가득.
        [syrup] 식혜가 밥알째 날아간다.
        [rattle] 한 번도 안 닦은 노래방 탬버린.
        [popcorn] 뻥이요!
        [balloon] 물풍선이 터진다.
        [horn] 깽깽깽깽깽!
        [potato] 속이 용암인 군고구마.
        [flypaper] 끈끈이 2미터.
       *[pan] 프라이팬에는 이유가 필요 없다.
    }
battle-effect-bomb = { $quality }: 피해 { $damage }, 질색하면 { $feared }
battle-effect-blunt = 누구에게나 피해 { $damage }
battle-effect-heals = HP +{ $amount }, 턴 안 씀
battle-effect-shields = 공격 한 번 막기, 턴 안 씀
battle-effect-reveals = 질색하는 것, 좋아하는 것 공개
battle-effect-mauls = 상대 HP 3분의 1 깎기, 턴 안 씀
battle-effect-pads = 도전 내내 받는 피해 -{ $amount }
battle-effect-cushions = 떨어져도 상금 절반은 지킴

## 소문

battle-dread = { $about ->
        [hot-wet] 목욕탕 온탕 얘기만 나와도 하얗게 질린단다.
        [hot-sticky] 갓 구운 호떡 꿀에 당한 뒤로 시장에 안 간단다.
        [hot-loud] 불꽃 축제 날이면 이불 속에서 안 나온단다.
        [wet-sticky] 민달팽이가 있을까 봐 신발을 두 번씩 턴단다.
        [wet-loud] 천둥 치는 소나기 한 번에 결혼식을 취소했단다.
       *[sticky-loud] 엿장수가 가위 치며 엿을 내밀면 줄행랑친단다.
    }
battle-fond = { $about ->
        [hot-wet] 습식 사우나로 전입 신고를 하려다 거절당했단다.
        [hot-sticky] 달고나 녹이는 국자 옆을 떠나지 못한단다.
        [hot-loud] 활화산에 팬레터를 보낸단다.
        [wet-sticky] 주말마다 갯벌에 누워 있다 온단다.
        [wet-loud] 폭포 연간 회원권이 있단다.
       *[sticky-loud] 풍선껌을 딱딱 터뜨리는 낙으로 산단다.
    }

## 괴물

battle-foe = { $foe ->
        [table] 삐걱 탁자
        [agent] 부동산 실장
        [sofa] 소파
        [weathercock] 풍향계
        [update] 자동 업데이트
        [paperwork] 밀린 서류
       *[top-step] 맨 윗칸
    }
battle-arrival = { $foe ->
        [table] 위에서 탁자가 건들거린다. 11년째 엉뚱한 다리 밑에 종이가 괴어져 있다.
        [agent] 위에서 번들거리는 양복이 다음 칸을 "채광 좋은 역세권 복층"이라고 소개하고 있다.
        [sofa] 위에 소파가 끼어 있다. 누가 "세우면 올라간다"고 했던 모양이다.
        [weathercock] 위에 소신이 뚜렷한 수탉이 서 있다. 현재 소신은 북서쪽이다.
        [update] 위에서 '내일 다시 알림'을 눌렀던 그것이 기다린다. 오늘이 그 내일이다.
        [paperwork] 위에 김 대리가 월요일에 하겠다던 일이 전부 쌓여 있다.
       *[top-step] 마지막이다. '여기는 발판이 아닙니다'라고 적혀 있다. 평생 그렇게 말해 왔는데 아무도 안 들었다.
    }
battle-habit = { $foe ->
        [table] 이제부터는 반격이 온다. 약점을 찾아내자.
        [agent] 소문을 자기가 냈다. 좋다 싫다를 거꾸로 들어야 한다.
        [sofa] 던진 것이 틈새에 빠져 두 턴 동안 안 나온다.
        [weathercock] HP가 절반이 되면 질색하는 것과 좋아하는 것이 뒤바뀐다.
        [update] { $turn }턴마다 재부팅한다. 줄일 수 없는 큰 공격이다.
        [paperwork] 턴마다 HP가 { $regrowth }씩 다시 쌓인다.
       *[top-step] HP가 절반이 되면 질색하는 것과 좋아하는 것을 새로 정한다.
    }
battle-turned = { $foe ->
        [weathercock] 바람이 바뀌었다! 질색하던 것은 원래 좋아했고, 좋아하던 것은 원래 질색이었단다.
       *[top-step] 접혔다 펴지더니 딴판이 되었다! 알아낸 것은 잊자. 새 소문이 돈다.
    }
battle-beaten = { $foe ->
        [gateau] 케이크가 미끄러져 내려간다. 크림을 다시 바르러 가는 길이다.
        [table] 탁자가 엎어진다. 태어나서 처음으로 흔들리지 않는다.
        [agent] 실장이 떨어지면서 외친다. "귀한 1층 매물입니다아아."
        [sofa] 소파가 리모컨 세 개와 전의를 토해 낸다.
        [weathercock] 풍향계가 자기는 처음부터 당신 편이었다고 밝힌다.
        [update] 업데이트에 실패했습니다. 이렇게 반가운 실패는 처음이다.
        [paperwork] 서류가 타 부서로 이관되었다.
       *[top-step] 밟아 본다. 발판 맞다. 애초에 누가 갈려고 사다리를 꺼냈던 전구가 눈앞에 있다.
    }
battle-fell-to = { $foe ->
        [table] 탁자를 짚었다. 탁자가 기다리던 순간이다.
        [agent] 서 있던 칸이 방금 다른 분과 계약되었다.
        [sofa] 딱 1분만 앉아 있기로 한다.
        [weathercock] 이제 당신이 아래쪽을 가리킨다. 빠르게.
        [update] 당신이 강제 종료되었다. 저장은 안 했다.
        [paperwork] 당신은 반려되었다.
       *[top-step] 정말 발판이 아니었다.
    }
battle-signal = { $attack ->
        [table-hot] 얼음물 주전자를 이쪽으로 기울인다.
        [table-wet] 촛불이 소매 쪽으로 미끄러져 온다.
        [table-sticky] 짧은 다리로 바닥을 긁는다. 돌진할 셈이다.
        [table-loud] 삐걱, 삐걱. 최면을 걸기 시작한다.
        [agent-hot] 외풍 드는 북향 방의 문을 연다.
        [agent-wet] 과열된 시장에 부채질을 한다.
        [agent-sticky] 미꾸라지 같은 악수를 청해 온다.
        [agent-loud] 특약 사항을 아주 작게 읊조린다.
        [sofa-hot] 한겨울 가죽 시트를 맨다리에 들이댄다.
        [sofa-wet] 11년 치 먼지를 들이마신다. 곧 내뿜는다.
        [sofa-sticky] 바퀴 네 개로 굴러온다.
        [sofa-loud] 눈만 잠깐 붙이라고 속삭인다.
        [weathercock-hot] 북쪽을 가리킨다. 고드름이 맺힌다.
        [weathercock-wet] 서쪽을 가리킨다. 황사가 몰려온다.
        [weathercock-sticky] 전기톱처럼 돌기 시작한다.
        [weathercock-loud] 목을 가다듬는다. 훈화 말씀이다.
        [update-hot] 화면이 얼어붙는다. 당신도 같이 얼 참이다.
        [update-wet] 팬이 비명을 지른다. 타는 냄새가 난다.
        [update-sticky] 버튼 위치를 죄다 옮기려 한다.
        [update-loud] 이용 약관을 낭독하기 시작한다.
        [update-none] 지금 다시 시작합니다.
        [paperwork-hot] 계좌를 동결하려 한다.
        [paperwork-wet] 빳빳하게 마른 종이 날을 세운다.
        [paperwork-sticky] 위쪽 서류철 마흔 개가 미끄러진다.
        [paperwork-loud] 지난 회의록을 읽기 시작한다.
        [top-step-hot] 고도가 높아 서리가 끼었다.
        [top-step-wet] 경첩에서 불똥을 튀긴다.
        [top-step-sticky] 손가락을 끼운 채로 접히려 한다.
       *[top-step-loud] "아래를 봐." 하고 속삭인다.
    }
battle-portrait = { $name ->
        [foot] 구름 속으로 솟은 사다리. 구름에서 눈들이 내려다보고, 고양이가 아래를 잡고 있다.
        [gateau] 초를 꽂고 인상을 쓴 3단 케이크.
        [table] 주전자와 촛불을 기울이는, 이빨 달린 둥근 탁자.
        [agent] 양복을 입고 열쇠를 내밀며 웃는 간판.
        [sofa] 눈이 달리고 방석 사이가 입인 소파.
        [weathercock] 화살표 위에서 눈치를 보는 금빛 수탉.
        [update] 진행 막대가 거의 다 찬, 화난 모니터.
        [paperwork] 안경을 쓰고 기울어 가는 서류 탑.
       *[top-step] 경고 띠를 두르고 왕관을 쓴 채 노려보는 사다리 꼭대기.
    }
