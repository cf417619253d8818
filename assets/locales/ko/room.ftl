room-question = 어느 방에 들어갈까요? 입장료 { $fee }, 이어 하기는 무료입니다.
room-difficulty = 난이도 { $level }/{ $most }
room-inside = { $number }/{ $count }단계 진행 중
room-best = 최고: { $figures }
room-not-escaped = 탈출 전
room-next = 다음 방 추천: { $title }
room-all-escaped = 모든 방을 탈출했습니다. 오늘의 방은 매일 바뀌고, 기록은 깨라고 있는 법입니다.
room-daily-rules = 기회는 한 번, 문제는 모두 같습니다. 연속 { $streak }일, 상금 { $prize }.
room-streak = 연속 기록: { $days }일
room-stage-title = { $name } ({ $number }/{ $count })
room-resumed = 지난번에 하던 곳에서 이어 합니다.
room-left = 저장했습니다. 다시 입장하면 무료로 이어 합니다.
room-left-guest = 방에서 나왔습니다.
room-given-up = 포기했습니다. 직원이 있는 줄도 몰랐던 문을 열어 내보내 줍니다.
room-give-up-question = 포기할까요? 진행 상황은 사라지고 입장료는 돌려받지 못합니다.
room-carrying = 가진 것: { $items }
room-retrace = 지나온 곳 살피기 ({ $count }곳 남음)
room-retrace-question = 무엇을 다시 살펴볼까요?
room-notes = 수첩 보기
room-notes-title = 수첩
room-hint = 힌트 받기 (실수 1번으로 계산)
room-leave = 저장하고 나가기
room-give-up = 포기하기
room-thing-blocked = 아직
room-thing-unsolved = 미해결
room-thing-seen = 확인함
room-thing-solved = 해결
room-blocked = 아직은 안 된다. 다른 일을 먼저 해야 한다.
room-found = 손에 넣었다: { $item }
room-hint-heading = 힌트 { $number }/{ $count }: { $name }
room-no-hint = 여기에는 힌트가 없습니다. 실수로 치지 않았습니다. 수첩을 살펴보세요.
room-no-hint-look = 이건 공짜입니다. 아직 살펴보지 않은 것이 있습니다: { $name }
room-escaped = 탈출 성공: { $title }
room-summary = 탈출했습니다!
room-summary-time = 시간: { $time }
room-summary-slips = 실수: { $slips }번 (오답 { $wrong }, 힌트 { $hints })
room-summary-money = 손익: { $money }
room-summary-place = 순위: { $place }위 (내 최고 기록)
room-summary-place-kept = 순위: { $place }위 (이전 기록 유지)
room-summary-hall = 명예의 전당에 이름이 영원히 새겨졌습니다. 이제 로비에서 보너스 스테이지에 도전할 수 있습니다.
room-not-now = 지금은 할 수 없습니다.
room-unknown = 없는 방입니다: "{ $id }"
room-builtin = 기본 제공 방은 바꾸거나 뺄 수 없습니다: "{ $id }". 직접 만든 방에는 다른 id를 쓰세요.
room-daily-tried = 오늘의 기회는 이미 썼습니다. 다음 방은 { $time }에 열립니다.
room-nobody-inside = 이 회원은 방 안에 있지 않습니다. 입장한 적이 없거나 마지막 방을 이미 끝냈습니다.
room-no-way-out = 제한된 횟수 안에서는 탈출 경로를 찾지 못했습니다.
room-items = 소지품 쓰기·살펴보기
room-items-question = 어느 소지품을 꺼낼까요?
room-item-question = 손에 든 것: { $item }. 어떻게 할까요?
room-item-look = 자세히 살펴보기
room-item-use = 여기에 사용: { $name }
room-item-combine = 이것과 합치기: { $name }
room-item-no-use = 아무 일도 일어나지 않습니다. 실수로 치지 않았습니다.
room-item-partly = 쓸모가 있다. 그런데 아직 뭔가가 더 필요하다.
room-item-unlocked = 새로 살펴볼 것이 생겼다: { $name }.
room-thing-declined = 싸우지 않음
room-hint-number = 힌트 { $number }
room-clue-line = 단서, { $source }: { $text }
room-daily-terms = 오늘의 방은 입장료가 { $fee }이고 기회는 한 번뿐입니다. 포기하면 끝이지만, 저장하고 나갔다가 이어 할 수는 있습니다.
room-daily-inside = 아직 도전 중입니다. 이어 하기는 무료입니다.
room-daily-heading = { $date }: { $title }, { $difficulty }
room-daily-date = { $date } { $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    }
room-share = 결과 공유하기 (스포일러 없음)
room-share-text =
    { $game } { $date }
    { $marks }
    ({ $clean } 한 번에, { $slipped } 오답 뒤에, { $hinted } 힌트 보고)
    기록 { $time }, { $difficulty }
    { $streak }
room-share-copy = 복사
room-share-copied = 복사했습니다. 원하는 곳에 붙여 넣으세요.
room-share-how = 글을 클릭하거나 길게 누르면 전체가 선택됩니다.
room-daily-enter = 입장료 내고 들어가기
room-daily-resume = 이어 하기
room-notes-clues = 단서: { $place }
room-notes-jottings = 내 메모
room-notes-nearby = 이곳에서 읽은 것
room-notes-used-up = 이제 필요 없는 단서: { $names }
room-notes-empty = 아직 적힌 것이 없다. 둘러보자.
room-notes-more = (방 메뉴에서 jot을 입력하면 메모를 적고, transcript를 입력하면 읽은 글을 모두 봅니다.)
room-transcript = 읽은 글 전체
room-jot = 메모 적기
room-jot-question = { $most }자까지 (비우면 뒤로):
room-jot-label = { $most }자까지
room-jot-keep = 적기
room-jot-strike = 지우기: { $jotting }
room-jot-strike-how = 지우려면 del 1처럼 del과 번호를 입력하세요.
room-jot-too-long = 메모는 { $most }자까지입니다.
room-jot-full = 메모는 { $most }개까지입니다. 먼저 하나를 지우세요.
room-pass = 대신 뒷정리를 하겠다고 한다
room-pass-offer = 한 판 더 해도 되고, 실수로 치지 않는 다른 길도 있다: "{ $name }" [{ $keyword }]
room-passed = 어질러진 것을 전부 제자리에 돌려놓는다. 치우고 가는 사람은 처음이라며, 이긴 걸로 쳐 준단다.
