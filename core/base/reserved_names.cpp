#include "core/base/reserved_names.h"

#include <QRegularExpression>
#include <QStringBuilder>

namespace wolf {
namespace {

// In these lists, `a{b,c}` stands for `ab ac`.

constexpr auto keywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char{8,16,32}_t class compl concept "
    "const const{eval,expr,init,_cast} continue co_{await,return,yield} decltype default delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace "
    "new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires "
    "return short signed sizeof static static_{assert,cast} struct switch template this thread_local throw true try "
    "typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq "
    "main std linux unix errno assert offsetof stdin stdout stderr size_t {,u}int{,_least,_fast}{8,16,32,64}_t "
    "{,u}int{ptr,max}_t";

constexpr auto libraryMacros =
    "NULL EOF WEOF NDEBUG BUFSIZ {FILENAME,FOPEN,TMP,RAND,MB_CUR,MB_LEN,PATH,NAME,SSIZE}_MAX SEEK_{SET,CUR,END} "
    "EXIT_{SUCCESS,FAILURE} CLOCKS_PER_SEC TIME_UTC CHAR_BIT {,U}INT{,_LEAST,_FAST}{8,16,32,64}_{MIN,MAX,WIDTH,C} "
    "{,U}INT{PTR,MAX}_{MIN,MAX,WIDTH,C} {PTRDIFF,SIZE,SIG_ATOMIC,WCHAR,WINT,SCHAR}_{MIN,MAX,WIDTH} "
    "{,U}{CHAR,SHRT,INT,LONG,LLONG}_{MIN,MAX,WIDTH} {FLT,DBL,LDBL}_{MIN,MAX,EPSILON,DIG,MANT_DIG,RADIX} "
    "{FLT,DBL,LDBL}_{MIN,MAX}_{,10_}EXP DECIMAL_DIG NAN INFINITY MAXFLOAT HUGE_VAL{,F,L} "
    "FP_{NAN,INFINITE,ZERO,SUBNORMAL,NORMAL} MATH_{ERRNO,ERREXCEPT} "
    "M_{E,LOG2E,LOG10E,LN2,LN10,PI,PI_2,PI_4,1_PI,2_PI,2_SQRTPI,SQRT2,SQRT1_2} "
    "LC_{ALL,COLLATE,CTYPE,MONETARY,NUMERIC,TIME} {BIG,LITTLE}_ENDIAN BYTE_ORDER "
    "SIG{ABRT,ALRM,BUS,CHLD,CONT,FPE,HUP,ILL,INT,KILL,PIPE,QUIT,SEGV,STOP,TERM,TRAP,USR1,USR2,_DFL,_ERR,_IGN} "
    "E{2BIG,ACCES,AGAIN,ALREADY,BADF,BUSY,CANCELED,CHILD,DEADLK,DOM,EXIST,FAULT,FBIG,ILSEQ,INTR,INVAL,IO,ISDIR,LOOP} "
    "E{MFILE,MLINK,NFILE,NODEV,NOENT,NOEXEC,NOMEM,NOSPC,NOSYS,NOTDIR,NOTSUP,NOTTY,NXIO,OVERFLOW,PERM,PIPE,PROTO} "
    "E{RANGE,ROFS,SPIPE,SRCH,STALE,TIME,TIMEDOUT,XDEV} _IO{F,L,N}BF _{LP64,ILP32,WIN32,WIN64,MSC_VER,FEATURES_H} "
    "_{GNU,DEFAULT,POSIX,POSIX_C,XOPEN,ATFILE,FORTIFY,LARGEFILE,LARGEFILE64,DYNAMIC_STACK_SIZE}_SOURCE "
    "_ISOC{95,99,11,2X,23,2Y}_SOURCE _XOPEN_SOURCE_EXTENDED _{,GCC_WRAP_,SYS__}STDINT_H _STDC_PREDEF_H _SYS_CDEFS_H";

constexpr auto sdkMacros =
    "BIT BIT{0,1,2,3,4,5,6,7,8,9} BIT{1,2,3,4,5}{0,1,2,3,4,5,6,7,8,9} BIT6{0,1,2,3,4} HIGH LOW INPUT OUTPUT "
    "INPUT_PULL{UP,DOWN} PULL{UP,DOWN} {,OUTPUT_}OPEN_DRAIN ANALOG RISING FALLING CHANGE ON{LOW,HIGH} DISABLED "
    "DEFAULT EXTERNAL SERIAL DISPLAY {L,M}SBFIRST {,HALF_,TWO_}PI EULER DEG_TO_RAD RAD_TO_DEG DEC HEX OCT BIN "
    "PROGMEM {I,D}RAM_ATTR ESP32 ARDUINO ESP_{OK,FAIL,PLATFORM} LED_BUILTIN BR PS SAR MR EPC EPS EXCSAVE INTERRUPT "
    "INTENABLE DEPC DDR CCOUNT PRID LBEG LEND LCOUNT MISC "
    "ESP_ERR_{INVALID_ARG,INVALID_STATE,INVALID_SIZE,NOT_FOUND,NOT_SUPPORTED,NO_MEM,TIMEOUT} configTICK_RATE_HZ "
    "pd{FAIL,FALSE,PASS,TRUE} port{MAX_DELAY,TICK_PERIOD_MS}";

/// What <atomic>, <math.h>, <stdlib.h> and the like define besides, with glibc or newlib.
constexpr auto systemMacros =
    "{ADJ,MOD}_{ESTERROR,FREQUENCY,MAXERROR,MICRO,NANO,OFFSET,STATUS,TAI,TIMECONST} MOD_CLK{A,B} "
    "ADJ_{TICK,SETOFFSET,OFFSET_SINGLESHOT,OFFSET_SS_READ} ATOMIC_FLAG_INIT "
    "ATOMIC_{BOOL,CHAR,CHAR8_T,CHAR16_T,CHAR32_T,WCHAR_T,SHORT,INT,LONG,LLONG,POINTER}_LOCK_FREE "
    "{AIO_PRIO_DELTA,BC_BASE,BC_DIM,BC_SCALE,BC_STRING,BOOL,CHARCLASS_NAME,COLL_WEIGHTS,DELAYTIMER,EXPR_NEST}_MAX "
    "{HOST_NAME,IOV,LINE,LOGIN_NAME,MQ_PRIO,NGROUPS,RE_DUP,RTSIG,SEM_VALUE,TTY_NAME,ULONG_LONG,ARG,CHILD,LINK,OPEN}_"
    "MAX "
    "XATTR_{LIST,NAME,SIZE}_MAX NL_{ARG,LANG,MSG,N,SET,TEXT}MAX MAX_{CANON,INPUT} LONG_LONG_{MIN,MAX} {LONG,WORD}_BIT "
    "BOOL_WIDTH {CPU,FD}_SETSIZE NFDBITS NZERO PDP_ENDIAN PIPE_BUF CSIGNAL TIMER_ABSTIME {F,R,W,X}_OK "
    "CLOCK_{BOOTTIME,REALTIME}{,_ALARM} CLOCK_{MONOTONIC,REALTIME}{,_COARSE} CLOCK_{MONOTONIC_RAW,TAI} "
    "CLOCK_{PROCESS,THREAD}_CPUTIME_ID CLONE_CHILD_{CLEAR,SET}TID CLONE_NEW{CGROUP,IPC,NET,NS,PID,TIME,USER,UTS} "
    "CLONE_{DETACHED,FILES,FS,IO,PARENT,PARENT_SETTID,PIDFD,PTRACE,SETTLS,SIGHAND,SYSVSEM,THREAD,UNTRACED,VFORK,VM} "
    "CLOSE_RANGE_{CLOEXEC,UNSHARE} RENAME_{EXCHANGE,NOREPLACE,WHITEOUT} SEEK_{DATA,HOLE} STD{IN,OUT,ERR}_FILENO "
    "EADDR{INUSE,NOTAVAIL} EBAD{E,FD,MSG,R,RQC,SLT} ECONN{ABORTED,REFUSED,RESET} EHOST{DOWN,UNREACH} "
    "EKEY{EXPIRED,REJECTED,REVOKED} EL{2HLT,2NSYNC,3HLT,3RST,NRNG} ELIB{ACC,BAD,EXEC,MAX,SCN} ENET{DOWN,RESET,UNREACH} "
    "ENO{ANO,BUFS,CSI,DATA,KEY,LCK,LINK,MEDIUM,MSG,NET,PKG,PROTOOPT,SR,STR} E{AF,PF,PROTO,SOCKT}NOSUPPORT "
    "ENOT{BLK,CONN,EMPTY,NAM,RECOVERABLE,SOCK,UNIQ} EREM{CHG,OTE,OTEIO} "
    "E{ADV,BFONT,CHRNG,COMM,DEADLOCK,DESTADDRREQ,DOTDOT,DQUOT,HWPOISON,IDRM,INPROGRESS,ISCONN,ISNAM,MEDIUMTYPE} "
    "E{MSGSIZE,MULTIHOP,NAMETOOLONG,NAVAIL,OPNOTSUPP,OWNERDEAD,PROTOTYPE,RESTART,RFKILL,SHUTDOWN,SRMNT,STRPIPE} "
    "E{TOOMANYREFS,TXTBSY,UCLEAN,UNATCH,USERS,WOULDBLOCK,XFULL} FP_{I,L}LOGB{0,NAN} F_{LOCK,TEST,TLOCK,ULOCK} "
    "FP_INT_{DOWNWARD,TONEAREST,TONEARESTFROMZERO,TOWARDZERO,UPWARD} {HUGE_VAL_,SNAN}F{32,32X,64,64X,128} SNAN{,F,L} "
    "LC_{ADDRESS,IDENTIFICATION,MEASUREMENT,MESSAGES,NAME,PAPER,TELEPHONE}{,_MASK} LC_GLOBAL_LOCALE "
    "LC_{ALL,COLLATE,CTYPE,MONETARY,NUMERIC,TIME}_MASK L_{INCR,SET,XTND} "
    "SCHED_{BATCH,DEADLINE,FIFO,IDLE,ISO,OTHER,RESET_ON_FORK,RR} STA_PPS{ERROR,FREQ,JITTER,SIGNAL,TIME,WANDER} "
    "STA_{CLK,CLOCKERR,DEL,FLL,FREQHOLD,INS,MODE,NANO,PLL,RONLY,UNSYNC} "
    "W{CONTINUED,EXITED,NOHANG,NOWAIT,STOPPED,UNTRACED} "
    "M_{TWOPI,3PI_4,SQRTPI,SQRT3,LN2LO,LN2HI,IVLN10,LOG2_E,INVLN2} _{NEW,COMPARE,TYPEINFO,INITIALIZER_LIST,SIZET_}";

/// What the same headers define with MinGW and on macOS, where <stdlib.h> brings in signals and resource limits too.
constexpr auto desktopMacros =
    "DOMAIN SING OVERFLOW UNDERFLOW TLOSS PLOSS X_TLOSS HUGE FP_{S,Q}NAN FP_{N,P}{DENORM,INF,NORM,ZERO} FP_SUPERNORMAL "
    "FP_FAST_FMA{,F,L} WIN{32,64,NT} UNALIGNED NOMINMAX STRUNCATE ENOFILE CLK_TCK LC_{MIN,MAX} SYS_OPEN TMP_MAX_S "
    "P_{DETACH,NOWAIT,NOWAITO,OVERLAY,WAIT} OLD_P_OVERLAY WAIT_{ANY,CHILD,GRANDCHILD,MYPGRP} SCHED_{MIN,MAX} "
    "SEM_NSEMS_MAX MAX_READ_LOCKS RWLS_PER_THREAD GENERIC{,_ERRORCHECK,_NORMAL,_RECURSIVE}_INITIALIZER "
    "DUMMY{STRUCT,UNION}NAME{,1,2,3,4,5} DUMMYUNIONNAME{6,7,8,9} MINGW_{DDK_H,HAS_DDK_H,HAS_SECURE_API,SDK_INIT} "
    "USE___UUIDOF WIDL_EXPLICIT_AGGREGATE_RETURNS WINPTHREAD{_API,S_INLINE} "
    "WIN_PTHREADS{,_PTHREAD_COMPAT,_SIGNAL,_TIME,_UNISTD}_H NSIG BADSIG {MIN,}SIGSTKSZ WCOREFLAG "
    "SIG{ABRT2,ABRT_COMPAT,BREAK,EMT,INFO,IO,IOT,PROF,SYS,TSTP,TTIN,TTOU,URG,VTALRM,WINCH,XCPU,XFSZ} "
    "SIG_{ACK,BLOCK,GET,HOLD,SETMASK,SGE,UNBLOCK} SIGEV_{NONE,SIGNAL,THREAD} TRAP_{BRKPT,TRACE} "
    "POLL_{IN,OUT,MSG,ERR,PRI,HUP} CLD_{EXITED,KILLED,DUMPED,TRAPPED,STOPPED,CONTINUED} SS_{ONSTACK,DISABLE} "
    "SA_{ONSTACK,RESTART,RESETHAND,NOCLDSTOP,NODEFER,NOCLDWAIT,SIGINFO} SI_{USER,QUEUE,TIMER,ASYNCIO,MESGQ} "
    "PRIO_{PROCESS,PGRP,USER,MIN,MAX} RUSAGE_{SELF,CHILDREN} RLIM_{INFINITY,NLIMITS} "
    "RLIMIT_{AS,CORE,CPU,DATA,FSIZE,MEMLOCK,NOFILE,NPROC,RSS,STACK}";

/// Include guards and feature tests, of which the libraries have hundreds.
bool isSystemShaped(const QString& name) {
    static const QRegularExpression shape(
        "^(PTHREAD_|_(GLIBC?XX[0-9]*|GTHREAD|GCC|GXX|POSIX2?|PSTL|XOPEN|XBS5|LFS(64)?|BSD|SC|CS|PC|IO|T)_"
        "|_(SIZE|WCHAR|WINT|PTRDIFF)_T|_[A-Z]\\w*_(H_*|TCC|TRAITS|DEFINED|DECLS|NWORDS|TIMESPEC|LEN_MAX)$)");
    return (name.startsWith('_') || name.startsWith(u"PTHREAD_")) && name.contains(shape);
}

/// Adds the names that begin with `start` and go on as `pattern` says.
void addExpanded(const QString& start, QStringView pattern, QSet<QString>& names) {
    const qsizetype open = pattern.indexOf('{');
    if (open < 0) {
        names.insert(start % pattern);
        return;
    }
    const qsizetype close = pattern.indexOf('}', open);
    for (const QStringView choice : pattern.sliced(open + 1, close - open - 1).tokenize(u','))
        addExpanded(start % pattern.first(open) % choice, pattern.sliced(close + 1), names);
}

} // namespace

QSet<QString> expandedNames(const QString& list) {
    QSet<QString> names;
    names.reserve(list.size() / 4);
    for (const QStringView pattern : QStringView(list).tokenize(u' '))
        addExpanded({}, pattern, names);
    return names;
}

Reservation commonReservationOf(const QString& identifier) {
    static const QSet<QString> language = expandedNames(QString(keywords) + ' ' + libraryMacros);
    static const QSet<QString> sdk = expandedNames(QString(sdkMacros) + ' ' + systemMacros + ' ' + desktopMacros);
    // Compilers define hundreds of macros of these two shapes, and each defines others.
    const bool compilers =
        identifier.startsWith(u"_BITS_") || (identifier.startsWith(u"__") && identifier.size() > 2 &&
                                             identifier[2].isLetter() && identifier[2].unicode() < 0x80);
    if (compilers || language.contains(identifier))
        return Reservation::Language;
    return sdk.contains(identifier) || isSystemShaped(identifier) ? Reservation::Sdk : Reservation::None;
}

std::optional<Diagnostic> reservedSymbolProblem(const QString& identifier, Reservation reservation,
                                                const Location& location, const QString& cure) {
    if (reservation == Reservation::Language)
        return error(Code::ReservedSymbol, location,
                     identifier + " is taken by C++, its library or the engine; " + cure);
    if (reservation == Reservation::Sdk)
        return warning(Code::ReservedSymbol, location,
                       identifier +
                           " is a macro of the ESP32 SDKs or of the desktop build, and may not compile there; " + cure);
    return std::nullopt;
}

} // namespace wolf
