### What clap says in English of its own accord. No particle follows a variable: it holds whatever was typed.

## The frame of a help page

frame-usage = 사용법:
frame-commands = 명령:
frame-arguments = 인수:
frame-options = 옵션:
frame-global-options = 모든 명령에 쓸 수 있는 옵션:
frame-examples = 예시:
frame-default = 기본값:
frame-values = 가능한 값:
frame-any-options = [옵션]
frame-any-command = [명령]
frame-one-command = <명령>
frame-help = 도움말을 보여 줍니다
frame-help-short = 도움말을 보여 줍니다 (자세히 보려면 '--help')
frame-help-long = 도움말을 보여 줍니다 (간단히 보려면 '-h')
frame-help-command = 이 도움말이나 지정한 명령의 도움말을 보여 줍니다
frame-help-argument = 도움말을 볼 명령
frame-version = 버전을 보여 줍니다

## Wrong usage

wrong-heading = 오류:
wrong-argument = 알 수 없는 인수입니다: { $argument }
wrong-command = 없는 명령입니다: { $command }
wrong-no-command = { $command } 뒤에 명령이 필요합니다.
wrong-no-argument = 꼭 필요한 인수가 빠졌습니다: { $argument }
wrong-no-value = { $argument }에 값이 필요합니다.
wrong-value = { $argument }에 쓸 수 없는 값입니다: { $value }
wrong-extra-value = { $argument }에 더 줄 수 없는 값입니다: { $value }
wrong-count = { $argument }에 준 값의 개수가 맞지 않습니다.
wrong-repeat = 한 번만 쓸 수 있는 인수입니다: { $argument }
wrong-conflict = 함께 쓸 수 없는 인수입니다: { $argument }, { $others }
wrong-encoding = UTF-8이 아닌 인수가 있습니다.
wrong-other = 명령을 잘못 입력했습니다.
wrong-see-help = 자세한 내용은 { $flag }로 확인하세요.

cause-not-whole = 0 이상의 정수를 입력하세요.
cause-too-large = 수가 너무 큽니다.
cause-range = { $least }부터 { $most }까지의 수를 입력하세요.

tip-heading = 도움말:
tip-command = 비슷한 명령이 있습니다: { $similar }
tip-argument = 비슷한 인수가 있습니다: { $similar }
tip-value = 비슷한 값이 있습니다: { $similar }
tip-as-value = 값으로 넘기려면 이렇게 쓰세요: { $words }
tip-elsewhere = 이렇게는 쓸 수 있습니다: { $words }
tip-no-dashes = 명령으로 쓰려면 앞의 '--'를 빼세요: { $words }
