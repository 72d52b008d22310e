package dev.waybill.delivery.setup;

import static java.util.stream.Collectors.toMap;

import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Names;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.servicekit.secrets.SecretBox;
import jakarta.persistence.EntityManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The stored records, and the setup that they make with the settings. */
@Repository
class StoredSetup implements Setups {

    private static final long LIFE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** @param edits how many this instance had made when the reading began */
    private record Reading(Setup setup, long edits, long takenAt) {}

    private final EntityManager entities;
    private final JdbcClient db;
    private final Defaults defaults;
    private final SecretBox secrets;
    private final AtomicLong edits = new AtomicLong();
    private volatile @Nullable Reading last;

    StoredSetup(EntityManager entities, JdbcClient db, Defaults defaults, SecretBox secrets) {
        this.entities = entities;
        this.db = db;
        this.defaults = defaults;
        this.secrets = secrets;
    }

    /** It takes no lock: its callers hold connections, and one that waited for a connection would stop them all. */
    @Override
    public Setup current() {
        Reading known = last;
        return known != null && known.edits() == edits.get() && System.nanoTime() - known.takenAt() < LIFE_NANOS
                ? known.setup()
                : fresh();
    }

    @Override
    public Setup fresh() {
        long editsBefore = edits.get();
        long now = System.nanoTime();
        Setup setup = read();
        last = new Reading(setup, editsBefore, now);
        return setup;
    }

    /** Makes edits take turns until the transaction ends, and puts this one in force on this instance at that moment. */
    void beginEdit() {
        db.sql("select pg_advisory_xact_lock(hashtext('waybill.setup'))")
                .query()
                .singleRow();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                edits.incrementAndGet();
            }
        });
    }

    /** As this transaction sees it. Nobody else is told. */
    Setup read() {
        Box standard = defaults.method().box();
        Map<String, Box> boxes = boxes().stream().collect(toMap(StoredBox::key, StoredBox::box));
        Map<String, Method> methods = new HashMap<>();
        Method fallback = defaults.method();
        for (StoredMethod stored : methods()) {
            Method method = stored.method(standard);
            stored.keys().forEach(key -> methods.put(key, method));
            fallback = stored.isDefault() ? method : fallback;
        }
        return new Setup(
                methods,
                fallback,
                boxes,
                shipFrom().map(StoredShipFrom::address).orElse(defaults.shipFrom()),
                account()
                        .map(stored -> stored.account(defaults.account(), secrets))
                        .orElse(defaults.account()));
    }

    List<StoredMethod> methods() {
        return entities.createQuery("from StoredMethod m left join fetch m.box order by m.key", StoredMethod.class)
                .getResultList();
    }

    Optional<StoredMethod> method(String name) {
        return Optional.ofNullable(entities.find(StoredMethod.class, Names.keyOf(name)));
    }

    List<StoredBox> boxes() {
        return entities.createQuery("from StoredBox b order by b.key", StoredBox.class)
                .getResultList();
    }

    Optional<StoredBox> box(String name) {
        return Optional.ofNullable(entities.find(StoredBox.class, Names.keyOf(name)));
    }

    Optional<StoredShipFrom> shipFrom() {
        return Optional.ofNullable(entities.find(StoredShipFrom.class, true));
    }

    Optional<StoredAccount> account() {
        return Optional.ofNullable(entities.find(StoredAccount.class, true));
    }

    void keep(Edited edited) {
        entities.persist(edited);
    }

    void remove(Edited edited) {
        entities.remove(edited);
    }
}
