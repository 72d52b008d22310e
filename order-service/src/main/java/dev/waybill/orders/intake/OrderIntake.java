package dev.waybill.orders.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.events.Traces;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import dev.waybill.servicekit.idempotency.IdempotencyKey.Name;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Takes orders from requests. Each is checked on its request's thread; those that pass share a commit. */
@Service
class OrderIntake {

    private final OrderCheck check;
    private final SharedCommit<Placement, Placed> commit;

    OrderIntake(OrderCheck check, PlaceOrders place, TransactionOperations transactions) {
        this.check = check;
        this.commit = new SharedCommit<>("order-intake", transactions, place::placeUnlessLocked, Placement::bytes);
    }

    Placed take(OrderRequest request, Caller caller, @Nullable Name keyName) {
        CheckedOrder order = check.check(request);
        return commit.submit(placement(order, caller, keyName, 0, order.fingerprint()));
    }

    List<Verdict<Placed>> takeAll(List<Verdict<OrderRequest>> requests, Caller caller, @Nullable Name keyName) {
        List<Verdict<CheckedOrder>> checked = requests.stream()
                .map(request -> Verdict.of(() -> check.check(request.orThrow())))
                .toList();
        String fingerprint = fingerprintOf(checked);

        List<Placement> placements = new ArrayList<>();
        for (int i = 0; i < checked.size(); i++) {
            if (checked.get(i) instanceof Verdict.Done<CheckedOrder> passed) {
                placements.add(placement(passed.value(), caller, keyName, i, fingerprint));
            }
        }
        List<Verdict<Placed>> placed = commit.submitAll(placements);
        refuseAsAWholeIfNoOrderIsToBlame(placed);

        Iterator<Verdict<Placed>> next = placed.iterator();
        return checked.stream()
                .map(verdict -> verdict.<Verdict<Placed>>fold(order -> next.next(), Verdict.Refused::new))
                .toList();
    }

    private static Placement placement(
            CheckedOrder order, Caller caller, @Nullable Name keyName, int item, String fingerprint) {
        return new Placement(
                order,
                caller.actor(),
                keyName == null ? null : new IdempotencyKey(keyName, item, fingerprint),
                null,
                Traces.current(),
                null);
    }

    private static String fingerprintOf(List<Verdict<CheckedOrder>> batch) {
        String parts = batch.stream()
                .map(verdict -> verdict.fold(CheckedOrder::fingerprint, refusal -> "refused"))
                .collect(Collectors.joining(","));
        return Sha256.hex(parts.getBytes(UTF_8));
    }

    private static void refuseAsAWholeIfNoOrderIsToBlame(List<Verdict<Placed>> placed) {
        if (!placed.isEmpty() && placed.stream().allMatch(OrderIntake::blamesTheRequest)) {
            placed.get(0).orThrow();
        }
    }

    private static boolean blamesTheRequest(Verdict<Placed> verdict) {
        return verdict instanceof Verdict.Refused<Placed> refused
                && (refused.refusal().isTemporary()
                        || refused.refusal().problem().code().equals(IdempotencyKey.REUSED));
    }
}
