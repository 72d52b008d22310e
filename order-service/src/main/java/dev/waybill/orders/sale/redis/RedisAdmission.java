package dev.waybill.orders.sale.redis;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.orders.sale.Admission;
import dev.waybill.orders.sale.Attempt;
import dev.waybill.orders.sale.Entries;
import dev.waybill.orders.sale.EntryRequest;
import dev.waybill.orders.sale.Progress;
import dev.waybill.orders.sale.Sale;
import dev.waybill.orders.sale.Sales;
import dev.waybill.orders.sale.Verdicts;
import dev.waybill.orders.sale.redis.SaleCopies.Copy;
import dev.waybill.orders.sale.redis.SaleScripts.Script;
import dev.waybill.orders.sale.redis.SaleScripts.Unavailable;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Admits in Redis, where concurrent entries share one run of the script. Losers never reach PostgreSQL, until the sale
 * is closed and its keys have gone.
 */
@Component
@WithRedis
class RedisAdmission implements Admission {

    private static final int COPY_CHECKS = 50;
    private static final Duration COPY_CHECK_PAUSE = Duration.ofMillis(20);

    /** What the script makes of an entry if it cannot be run, or finds no copy. */
    private static final String NO_ANSWER = "";

    /** What it says to a buyer who would win, but whose entry was left out. */
    private static final String SEND_THE_ENTRY = "send_the_entry";

    private record Request(UUID saleId, String buyerId, int quantity, String json) {}

    private final SharedCommit<Request, String> script;
    private final SaleScripts scripts;
    private final Shutters shutters;
    private final SaleCopies copies;
    private final SaleStreams streams;
    private final Sales sales;
    private final Entries entries;
    private final DatabaseClock clock;
    private volatile @Nullable UUID lastSoldOut;

    RedisAdmission(
            SaleScripts scripts,
            Shutters shutters,
            SaleCopies copies,
            SaleStreams streams,
            Sales sales,
            Entries entries,
            DatabaseClock clock) {
        this.script = new SharedCommit<>("sale-entries", TransactionOperations.withoutTransaction(), this::askAll);
        this.scripts = scripts;
        this.shutters = shutters;
        this.copies = copies;
        this.streams = streams;
        this.sales = sales;
        this.entries = entries;
        this.clock = clock;
    }

    @Override
    public Verdict<SaleEntry> admit(Attempt attempt) {
        EntryRequest entry = attempt.entry();
        if (shutters.turnsAway(attempt.saleId(), entry.buyerId())) {
            return Verdicts.denying(Denial.SOLD_OUT);
        }
        String answer = answerTo(attempt.saleId(), entry);
        if (answer.equals(NO_ANSWER)) {
            return isClosed(attempt.saleId())
                    ? entries.find(attempt.key()).map(Verdicts::on).orElseGet(() -> Verdicts.denying(Denial.ENDED))
                    : new Verdict.Refused<>(unavailable());
        }
        Verdict<SaleEntry> verdict = Answers.read(entry.buyerId(), answer);
        if (verdict instanceof Verdict.Done) {
            streams.markWaiting(attempt.saleId());
        }
        return verdict;
    }

    /** Most of a crowd comes when the units are gone, so its names and addresses are not even sent. */
    private String answerTo(UUID saleId, EntryRequest entry) {
        if (saleId.equals(lastSoldOut)) {
            String answer = script.submit(new Request(saleId, entry.buyerId(), entry.quantity(), ""));
            if (!answer.equals(SEND_THE_ENTRY)) {
                return answer;
            }
            lastSoldOut = null;
        }
        String answer = script.submit(new Request(saleId, entry.buyerId(), entry.quantity(), StoredJson.write(entry)));
        if (answer.equals(Denial.SOLD_OUT.wireName())) {
            lastSoldOut = saleId;
        }
        return answer;
    }

    private List<Verdict<String>> askAll(List<Request> requests) {
        Map<UUID, List<Object>> arguments = new HashMap<>();
        for (Request request : requests) {
            Collections.addAll(
                    arguments.computeIfAbsent(request.saleId(), id -> new ArrayList<>()),
                    request.buyerId(),
                    request.quantity(),
                    request.json());
        }
        Map<UUID, Iterator<String>> answers = new HashMap<>();
        arguments.forEach((id, all) -> {
            List<String> given = ask(Script.ADMIT, id, all);
            if (given.contains(Denial.SOLD_OUT.wireName())) {
                shutters.soldOut(id);
            }
            answers.put(id, given.iterator());
        });
        List<Verdict<String>> verdicts = new ArrayList<>(requests.size());
        for (Request request : requests) {
            Iterator<String> next = requireNonNull(answers.get(request.saleId()));
            verdicts.add(new Verdict.Done<>(next.hasNext() ? next.next() : NO_ANSWER));
        }
        return verdicts;
    }

    @Override
    public Optional<SaleEntry> find(Entries.Key key) {
        List<String> reply = ask(Script.FIND, key.saleId(), List.of(key.buyerId()));
        if (reply.isEmpty()) {
            Optional<SaleEntry> stored = entries.find(key);
            if (stored.isEmpty() && !isClosed(key.saleId())) {
                throw unavailable();
            }
            return stored;
        }
        if (reply.get(0).isEmpty()) {
            return Optional.empty();
        }
        return entries.find(key)
                .or(() -> Answers.read(key.buyerId(), reply.get(0)).fold(Optional::of, refusal -> Optional.empty()));
    }

    @Override
    public List<SaleEntry> waitingAfter(UUID saleId, long position, int limit) {
        return ask(Script.WINNERS, saleId, List.of(position, limit)).stream()
                .map(Answers::readWinner)
                .toList();
    }

    @Override
    public Progress progressOf(Sale sale, Instant now) {
        if (sale.isClosed()) {
            return Progress.storedIn(sale, false);
        }
        try {
            Copy copy = copies.sync(sale, now);
            long waiting = Math.max(0, copy.position() - sale.tally().lastPosition());
            return new Progress(waiting, Math.max(copy.taken(), sale.tally().taken()), !copy.exists(), copy.stream());
        } catch (Unavailable away) {
            return Progress.storedIn(sale, true);
        }
    }

    @Override
    public boolean catchUp(Sale sale, Instant now) {
        Copy copy = copies.repair(sale, now);
        streams.observe(sale.id(), copy.stream());
        return copy.exists() && copy.stream().length() == 0;
    }

    /** Another instance may have begun to build the copy first. */
    @Override
    public void awaitCopy(UUID saleId) {
        for (int check = 0; check < COPY_CHECKS && lacksCopy(sales.get(saleId)); check++) {
            LockSupport.parkNanos(COPY_CHECK_PAUSE.toNanos());
        }
    }

    private boolean lacksCopy(Sale sale) {
        return !sale.isClosed() && !copies.repair(sale, clock.now()).exists();
    }

    @Override
    public void forgetAllBut(Set<UUID> notClosed) {
        streams.watchOnly(notClosed);
        shutters.forgetAllBut(notClosed);
    }

    private List<String> ask(Script which, UUID saleId, List<?> arguments) {
        try {
            return scripts.run(which, saleId, arguments);
        } catch (Unavailable away) {
            return List.of();
        }
    }

    /** A sale that the keeper has just seen is taken to be live, so an outage does not send its crowd to PostgreSQL. */
    private boolean isClosed(UUID saleId) {
        return !streams.isWatched(saleId) && sales.get(saleId).isClosed();
    }

    private static Refusal unavailable() {
        return Refusal.unavailable(
                "sale_unavailable",
                "Redis cannot answer for this sale just now. Repeat the request; that never enters a buyer twice.");
    }
}
