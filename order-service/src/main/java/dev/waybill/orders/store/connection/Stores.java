package dev.waybill.orders.store.connection;

import dev.waybill.servicekit.problem.Refusal;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface Stores extends JpaRepository<Store, UUID> {

    Optional<Store> findByNameIgnoreCase(String name);

    Optional<Store> findByUrl(String url);

    List<Store> findByStatus(String status);

    List<Store> findByKind(String kind);

    boolean existsByKind(String kind);

    long countBySealedKeyNotNull();

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Store> findLockedById(UUID id);

    default Store connected(UUID id) {
        return findById(id).filter(store -> !store.isRemoved()).orElseThrow(() -> Refusal.notFound("store " + id));
    }

    default Store lock(UUID id) {
        return findLockedById(id)
                .filter(store -> !store.isRemoved())
                .orElseThrow(() -> Refusal.notFound("store " + id));
    }
}
