### The Korean `--help`. The English is the doc comments under src/cli.
###
### A message is named by its command's words, joined with hyphens, and is that command's summary.
###   .ARG         an argument, by the name of its field
###   .ARG-VALUE   a possible value that has a description
###   .long-about  the summary with its further paragraphs; likewise .long-ARG
###   .note        the text above "Examples:"
###   .example-N   the remark beside the Nth example
###
### `cargo test --lib cli::help` names what is missing or left over.

-json = JSON 배열로 출력합니다
-keep-text = --csv와 함께 쓰면 00417이나 3-1 같은 아이디가 엑셀에서 숫자나 날짜로 바뀌지 않습니다
-csv = 스프레드시트에서 바로 열리는 CSV로 출력합니다
-limit = 출력할 최대 행 수 [기본값: 회원·순위 표는 50, 그 밖에는 전부]
-output = 이 파일에 UTF-8로 저장합니다. 이름이 .csv나 .json으로 끝나면 그 형식을 따릅니다
-seed = 같은 수를 주고 똑같이 플레이하면 같은 게임이 됩니다
-which-room = 파일 또는 방 id
-event-code = 이벤트 코드
-member = 회원 아이디

escape-room = 이야기가 있는 방을 탈출해 돈을 벌고, 등급을 사고, 명예의 전당에 오르세요
    .long-about =
        이야기가 있는 방을 탈출해 돈을 벌고, 등급을 사고, 명예의 전당에 오르세요.

        명령 없이 실행하면 게임이 시작됩니다. 가입하거나 로그인한 뒤 플레이하세요.
    .db = 데이터베이스 파일 [기본값: $ESCAPE_ROOM_DB, 없으면 운영체제의 데이터 폴더]
    .lang = 언어 [기본값: 회원이 고른 언어, 없으면 시스템 언어]
    .plain = 화면 낭독기와 스크립트를 위한 줄 단위 모드
    .hosted = 원격 플레이어용으로 실행합니다. 게임 말고는 아무것도 쓸 수 없습니다
    .example-1 = 게임 시작
    .example-2 = 한국어로 게임 시작
    .example-3 = 다른 데이터베이스의 명예의 전당 보기

members = 회원 목록을 보여 줍니다
    .json = { -json }
    .csv = { -csv }
    .keep_text = { -keep-text }
    .limit = { -limit }
    .output = { -output }
hall = 명예의 전당이나 순위표를 보여 줍니다
    .board = 방 id 또는 race, cards, bowling, daily, money, bonus [기본값: 명예 회원]
    .json = { -json }
    .csv = { -csv }
    .keep_text = { -keep-text }
    .limit = { -limit }
    .output = { -output }
completions = 셸에서 명령과 옵션을 자동 완성하는 스크립트를 출력합니다
    .shell = 스크립트를 읽을 셸
man = 모든 명령이 담긴 설명서(영문)를 출력합니다

## The arcade

race = 자동차에 이름을 붙여 경주합니다
    .seed = { -seed }
cards = 혼자서, 친구와, 또는 컴퓨터를 상대로 카드 맞추기를 합니다
    .seed = { -seed }
    .players = 키보드를 함께 쓸 사람 수
    .computer = 컴퓨터와 대결합니다
    .window = 데스크톱 창에서 플레이합니다 (`gui` 기능을 넣은 빌드가 필요합니다)
bowling = 여섯 명까지 볼링을 치거나 실제 경기의 점수를 기록합니다
    .seed = { -seed }
    .manual = 공을 굴리는 대신 실제 경기의 투구 결과를 하나씩 입력합니다
bowling-score = 적어 둔 경기의 점수를 계산합니다. 끝나지 않은 경기도 됩니다
    .json = frames, total, complete가 든 객체 하나를 출력합니다
    .pins = 투구마다 쓰러뜨린 핀의 개수 (숫자로만)
    .marks = 스트라이크는 X, 스페어는 /, 미스는 -, 파울은 F, 그 밖에는 숫자

## Rooms

room = 방을 만들고, 검사하고, 해 보고, 등록합니다
room-new = 주석이 달려 있고 바로 플레이할 수 있는 짧은 본보기 방을 만듭니다
    .file = 새로 만들 파일
    .template = 두 언어로 된 수업용 방에서 시작합니다. 그림은 파일 옆에 함께 저장됩니다
room-pack = 방과 그림을 파일 하나로 묶어, 남에게 전할 수 있게 합니다
    .room = { -which-room }
    .out = 새로 만들 파일. 이미 있으면 안 됩니다
room-import = 퀴즈로 방을 만듭니다. 표(CSV, TSV, xlsx)와 Moodle GIFT, Aiken을 읽습니다
    .file = 퀴즈 파일. 표에는 문제, 정답 열이 있어야 하고 오답, 힌트, 단계 열을 더할 수 있습니다
    .out = 새로 만들 방 파일. 이미 있는 파일은 덮어쓰지 않습니다
room-check = 방의 문제를 모두 찾아 알려 주고, 탈출할 수 있는지 검증합니다
    .rooms = { -which-room }
room-map = 퍼즐 사이의 의존 관계를 Mermaid 차트로 출력합니다
    .room = { -which-room }
room-solve = 탈출에 이르는 답을 한 줄에 하나씩 출력합니다
    .room = { -which-room }
    .seed = 문제를 뽑을 때 쓰는 수. `room play`에도 같은 수를 주세요
room-play = 계정 없이 방을 해 봅니다. 탈출했을 때만 종료 코드가 0입니다
    .room = { -which-room }
    .seed = 문제를 뽑을 때 쓰는 수. 수가 다르면 답도 달라집니다
room-add = 방을 검사한 뒤 모든 회원이 들어갈 수 있게 등록하거나 갱신합니다
    .file = 등록할 방 파일
room-remove = 등록한 방을 목록에서 내립니다
    .id = 방 id
room-list = 회원이 들어갈 수 있는 방의 목록을 보여 줍니다
    .json = { -json }
    .csv = { -csv }
    .keep_text = { -keep-text }
    .limit = { -limit }
    .output = { -output }

## Events

event = 제한 시간 안에 팀으로 탈출하는 이벤트를 진행합니다: 참가 코드, 실시간 현황판, 성적
event-new = 이벤트를 만들고 참가 코드를 출력합니다
    .room = 방 id
    .minutes = 제한 시간(분) [기본값: 제한 없음]
    .team_size = 한 팀의 최대 인원
    .hints = 한 팀이 볼 수 있는 힌트 수 [기본값: 제한 없음]
    .roster = 학생 명단. CSV, xlsx 또는 한 줄에 이름 하나. `team` 열이 있으면 그대로 팀을 짭니다
    .deal = 참가자가 고르는 대신 무작위로 팀을 짭니다
    .starts = 자동으로 시작할 시각: 09:10, "2027-03-02 09:10" 또는 RFC 3339 형식
    .json = 코드가 든 객체 하나를 출력합니다
event-start = 이벤트를 시작합니다
    .code = { -event-code }
event-pause = 시간과 플레이를 모두 멈춥니다
    .code = { -event-code }
event-resume = 멈춘 이벤트를 재개합니다
    .code = { -event-code }
event-extend = 시간을 연장합니다. 시간이 다 된 뒤에도 됩니다
    .code = { -event-code }
    .minutes = 더할 시간(분)
event-end = 이벤트를 완전히 끝냅니다
    .code = { -event-code }
event-say = 모두에게 또는 한 팀에게 메시지를 보냅니다
    .code = { -event-code }
    .text = 보낼 메시지
    .team = 이 팀에게만 보냅니다
event-door = 새 참가자를 받거나 입장을 마감합니다
    .code = { -event-code }
    .state = 입장 허용 여부
event-seat = 자리를 추가, 이동, 삭제하거나 비우거나 이름을 바꿉니다. 옵션이 없으면 재입장 코드를 출력합니다
    .code = { -event-code }
    .name = 현황판에 나오는 참가자 이름
    .add = 명단에 없는 사람의 자리를 추가합니다
    .rename = 이름을 바꿉니다
    .team = 이 팀으로 옮깁니다. 새 이름이면 팀을 만듭니다
    .free = 자리를 비워서 같은 이름으로 다시 참가할 수 있게 합니다
    .remove = 이벤트와 성적에서 뺍니다
event-watch = 팀별 정답이 든 실시간 현황판을 보여 줍니다. 터미널이 아니면 한 번만 출력합니다
    .code = { -event-code }
event-walkthrough = 한 팀이 지금 위치에서 탈출하는 답을 한 줄에 하나씩 출력합니다
    .code = { -event-code }
    .team = 팀 이름. 1인 팀은 참가자 이름
event-marks = 학생별 성적과 사람들이 막힌 퍼즐을 보여 줍니다
    .code = { -event-code }
    .json = { -json }
    .csv = { -csv }
    .keep_text = { -keep-text }
    .limit = { -limit }
    .output = { -output }
event-list = 이벤트 목록을 최근 것부터 보여 줍니다
    .json = { -json }
    .csv = { -csv }
    .keep_text = { -keep-text }
    .limit = { -limit }
    .output = { -output }
event-delete = 이벤트를 삭제하고 이름과 답안을 지웁니다
    .code = { -event-code }

## The operator's commands

admin = 데이터베이스를 관리합니다: 현황, 계정, 백업, 검사
admin-doctor = 파일, 모든 잔액, 저장된 게임, 명예의 전당을 검사합니다. 문제가 있으면 종료 코드가 1입니다
    .example-2 = 백업 검사
admin-backup = 데이터베이스의 사본을 만들고 검사합니다. 플레이 중인 사람이 있어도 됩니다
    .file = 아직 없는 파일
admin-restore = 백업을 검사한 뒤 복원합니다. 이전 데이터베이스는 같은 폴더에 남겨 둡니다
    .file = 백업 파일. 이 파일은 바뀌지 않습니다
    .note = 접속 중인 사람이 있으면 복원하지 않습니다.
    .example-2 = 다른 파일로 복원
admin-report = 회원별 진행 상황과 사람들이 막히는 퍼즐을 보여 줍니다
    .room = 방 id [기본값: 누군가 입장한 적이 있는 모든 방]
    .puzzles = 퍼즐만 보여 줍니다. --json이나 --csv와 함께 쓰면 회원 대신 퍼즐마다 한 행입니다
    .json = { -json }
    .csv = { -csv }
    .keep_text = { -keep-text }
    .limit = { -limit }
    .output = { -output }
admin-reset-password = 새 비밀번호를 두 번 입력받아 회원의 비밀번호를 바꾸고 로그인을 모두 끊습니다
    .id = { -member }
admin-suspend = 회원의 접속을 막고 명단에서 뺍니다. 기록은 지우지 않습니다
    .id = { -member }
admin-unsuspend = 회원의 정지를 풉니다
    .id = { -member }
admin-host = 회원이 브라우저의 진행자 화면에서 자기 이벤트를 진행할 수 있게 합니다
    .id = { -member }
admin-unhost = 회원의 진행 권한을 거둡니다. 이벤트는 남습니다
    .id = { -member }
admin-signup = 누가 가입할 수 있는지 정합니다. 기존 회원은 언제나 로그인할 수 있습니다
    .policy = 앞으로 가입할 수 있는 사람
    .policy-open = 누구나 가입할 수 있습니다
    .policy-closed = 아무도 가입할 수 없습니다
    .policy-invite = 이 명령이 출력하는 새 초대 코드가 있어야 가입할 수 있습니다
    .example-1 = 새 코드 출력. 이전 코드는 쓸 수 없게 됩니다
admin-walkthrough = 회원이 마지막으로 들어간 방을 지금 위치에서 탈출하는 방법을 출력합니다
    .id = { -member }
    .note = 답은 방에 다시 들어갔을 때 나오는 질문부터 시작하며, 회원이 다음 행동을 하기 전까지 유효합니다.
admin-timezone = 오늘의 방, 연속 기록, 상금 한도의 기준이 되는 시간대를 보거나 바꿉니다
    .zone = IANA 시간대 데이터베이스의 이름
    .note = 시간대를 바꿔도 새 날이 일찍 오지는 않습니다. 두 시간대 모두에서 오늘이 끝나야 날이 바뀝니다.
serve = 브라우저에서 할 수 있도록 게임 서버를 엽니다
    .listen = 접속을 받을 주소. 포트가 0이면 빈 포트를 고릅니다 [기본값: 127.0.0.1:8080]
    .lan = 같은 네트워크의 다른 기기에도 게임을 엽니다
    .public_url = 프록시나 도메인 이름을 쓸 때, 플레이어가 입력하는 주소
    .open = 진행자 데스크를 브라우저에서 엽니다
    .example-1 = 이 컴퓨터에서만
    .example-2 = 교실에서
    .example-3 = 프록시 뒤에서
