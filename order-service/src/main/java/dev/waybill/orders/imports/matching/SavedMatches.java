package dev.waybill.orders.imports.matching;

import java.util.List;
import java.util.Optional;
import org.springframework.data.repository.ListCrudRepository;

interface SavedMatches extends ListCrudRepository<SavedMatch, String> {

    List<SavedMatch> findAllByOrderByName();

    Optional<SavedMatch> findBySignature(String signature);
}
