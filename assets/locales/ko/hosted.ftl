hosted-minutes = { $count }분
hosted-seconds = { $count }초
hosted-idle-notice = { $time } 동안 입력이 없으면 접속이 끊깁니다. 회원의 진행 상황은 저장됩니다.
hosted-idle-farewell = 한동안 입력이 없어 접속을 끊었습니다. 로그인해서 한 일은 모두 저장되어 있으니 다시 접속해서 이어 하세요.
hosted-no-commands = --hosted로는 게임만 실행할 수 있습니다. 명령을 쓰려면 이 옵션을 빼세요.
hosted-bad-idle-limit = 운영자가 { $name } 값을 1~{ $most } 사이의 정수로 고쳐야 합니다.
hosted-tell-operator = 같은 일이 또 생기면 운영자에게 알려 주세요.
