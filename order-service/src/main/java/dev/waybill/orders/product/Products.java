package dev.waybill.orders.product;

import jakarta.persistence.LockModeType;
import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.ListCrudRepository;

interface Products extends ListCrudRepository<ProductDetails, String> {

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    List<ProductDetails> findByWordsIsNullOrderBySku(Limit limit);
}
