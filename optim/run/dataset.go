package run

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"descent/optim/data"
	"descent/optim/loss"
	"descent/optim/model"
)

// openData splits the data, chooses the loss, and refuses a method that has no meaning there.
func (p *Plan) openData() error {
	shelf.Lock()
	defer shelf.Unlock()
	set, err := shelf.open(p.Data, data.Columns{Label: p.Label, Weight: p.Weight, Ignore: p.Ignore}, uint64(p.Seed))
	if err != nil {
		return err
	}
	scalar, isScalar := loss.Named(p.Loss, p.Tau)
	classify := !isScalar || scalar.Labels != loss.Real
	if p.Loss == "" {
		classify, p.guessedLoss = set.LooksLikeClasses()
	}
	p.Split, err = shelf.prepare(set, p.Copies, data.Plan{
		Holdout: p.Holdout, Test: p.Test, Seed: uint64(p.Seed), Units: p.Units, Classify: classify,
		Standardize: p.Scale == "standard", Intercept: p.hasIntercept(),
	})
	if err != nil {
		return err
	}
	p.unscaled = sync.OnceValue(func() data.Split {
		shelf.Lock()
		defer shelf.Unlock()
		// It cannot fail: the same rows have just been split.
		split, _ := shelf.prepare(set, 1, data.Plan{Holdout: p.Holdout, Test: p.Test, Seed: uint64(p.Seed), Classify: classify})
		return split
	})
	classes := len(p.Split.Train.Classes)
	if p.Loss == "" {
		p.Loss = usualLoss(classes)
		scalar, isScalar = loss.Named(p.Loss, p.Tau)
	}
	shape := model.Shape{Inputs: p.Split.Train.Cols(), Hidden: p.Hidden, Outputs: classes,
		Activation: p.Activation, Init: p.Init, BatchNorm: p.BatchNorm && p.network(), Dropout: p.Dropout}
	if isScalar {
		shape.Outputs, shape.Loss = 1, &scalar
	}
	switch {
	case p.Patience > 0 && p.Holdout > 0 && p.Split.Val == nil:
		return fmt.Errorf("--patience watches the validation rows, and that share of %d rows is none; raise --holdout", set.Rows())
	case p.Test > 0 && p.Split.Test == nil:
		return fmt.Errorf("that test share of %d rows is none; raise --test", set.Rows())
	case slices.ContainsFunc([]*data.Set{p.Split.Train, p.Split.Val, p.Split.Test}, weightless):
		return errors.New("the split leaves a part in which every weight is 0; try another --seed or --holdout")
	case isScalar && classify && classes > 2:
		return fmt.Errorf("the %s loss needs two classes, and the label has %d; use softmax for classes, or squared for a number", p.Loss, classes)
	case !isScalar && p.oneByOne():
		return fmt.Errorf("%s predicts one number, so it takes two classes or a regression, not softmax over %d classes; try --data breast-cancer, or --loss squared",
			p.Optimizer.Name, classes)
	case countWeights(shape) > MaxWeights:
		return fmt.Errorf("the model has %d weights, more than the limit of %d", countWeights(shape), MaxWeights)
	case shape.BatchNorm && min(p.Batch, p.Split.Train.Rows()) > largestNormalizedBatch(shape):
		return fmt.Errorf("batch norm holds a whole batch in memory, so this network takes a --batch of at most %d", largestNormalizedBatch(shape))
	}
	p.objective = newObjective(p.Split.Train, shape, p.L2, p.L1)
	if refuse := p.Optimizer.Method.Refuse; refuse != nil {
		if err := refuse(p.objective.Linear); err != nil {
			return fmt.Errorf("%s %w", p.Optimizer.Name, err)
		}
	}
	return nil
}

func weightless(part *data.Set) bool {
	return part != nil && part.Weight != nil && floats.Sum(part.Weight) == 0
}

func usualLoss(classes int) string {
	switch classes {
	case 0:
		return "squared"
	case 1, 2:
		return "logistic"
	}
	return softmax
}

func countWeights(shape model.Shape) int {
	count, inputs := 0, shape.Inputs
	for _, width := range shape.Hidden {
		count, inputs = count+inputs*width, width
	}
	return count + inputs*shape.Outputs
}

func largestNormalizedBatch(shape model.Shape) int {
	units := shape.Inputs
	for _, width := range shape.Hidden {
		units += width
	}
	return MaxNormalized / units
}
