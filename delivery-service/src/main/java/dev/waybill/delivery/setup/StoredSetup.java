package dev.waybill.delivery.setup;

import static java.util.stream.Collectors.toMap;

import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Names;
import dev.waybill.delivery.method.Setup;
import dev.waybill.servicekit.secrets.SecretBox;
import jakarta.persistence.EntityManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The stored records, and the setup that they make with the settings. */
@Repository
class StoredSetup {

    private final EntityManager entities;
    private final JdbcClient db;
    private final Defaults defaults;
    private final SecretBox secrets;

    StoredSetup(EntityManager entities, JdbcClient db, Defaults defaults, SecretBox secrets) {
        this.entities = entities;
        this.db = db;
        this.defaults = defaults;
        this.secrets = secrets;
    }

    /** Makes edits take turns until the transaction ends. */
    void beginEdit() {
        db.sql("select from setup_revision for update").query().singleRow();
    }

    /** Triggers give it a new one with every change. */
    UUID revision() {
        return db.sql("select revision from setup_revision").query(UUID.class).single();
    }

    /** Not for an edit: it forgets the records that this transaction has loaded, which would hide newer ones. */
    Setup readAnew() {
        entities.clear();
        return read();
    }

    /** As this transaction sees it. */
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
